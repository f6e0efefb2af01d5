package safefile

import (
	"crypto/rand"
	"io/fs"
	"os"
	"regexp"
	"sync"
	"time"
)

// A process locks its temporary files, so one that can be locked was left by a process that is gone.
// Truce 1.0.0 did not lock its own, which have shorter names.
var (
	lockedTempName   = regexp.MustCompile(`^\.truce-[A-Z2-7]{16}\.tmp$`)
	unlockedTempName = regexp.MustCompile(`^\.truce-[A-Z2-7]{10}\.tmp$`)
)

// sweptFolders holds the folders that this process has swept, since listing one may take long.
var sweptFolders sync.Map

// newTempName returns a path for a temporary file in a folder, whose name ends in a separator.
func newTempName(folder string) string {
	_, swept := sweptFolders.LoadOrStore(folder, true)
	if !swept {
		sweep(folder)
	}
	return folder + ".truce-" + rand.Text()[:16] + ".tmp"
}

// sweep removes the temporary files that a crash has left in a folder. Any that it cannot remove do no harm.
func sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if isAbandoned(folder, entry) {
			os.RemoveAll(folder + entry.Name())
		}
	}
}

func isAbandoned(folder string, entry fs.DirEntry) bool {
	hasLock := lockedTempName.MatchString(entry.Name())
	if !hasLock && !unlockedTempName.MatchString(entry.Name()) {
		return false
	}
	info, err := entry.Info()
	if err != nil {
		return false
	}
	idle := time.Since(info.ModTime())
	if !hasLock || !canLock {
		return idle > time.Hour
	}
	if (info.Size() == 0 || info.IsDir()) && idle < time.Minute { // its owner may be about to lock it
		return false
	}
	unlock, locked := lock(folder + entry.Name())
	unlock()
	return locked
}
