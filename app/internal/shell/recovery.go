package shell

// This file sees that unsaved work from earlier windows stays within the user's reach.

import (
	"bytes"
	"crypto/rand"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// pathNote starts the last line of a work file whose unsaved work came from a file of the user's.
// Being in the same file, the path cannot get out of step with the work, even in a crash.
const pathNote = "\n# Unsaved changes to "

// WorkFile returns the state file that TabInfo names, for work that is written as TOML.
func (p *Page) WorkFile(state func() []byte) *StateFile {
	p.workFile = p.State.File(p.info.StateFile, func() []byte {
		if p.path == "" || !p.Unsaved() {
			return state()
		}
		return append(state(), pathNote+strconv.QuoteToASCII(p.path)+"\n"...)
	})
	return p.workFile
}

// RestoredPath returns the user's file that the work in the WorkFile belongs to, or "". That must have been loaded.
func (p *Page) RestoredPath() string {
	if p.workFile == nil {
		return ""
	}
	stored := bytes.TrimSpace(p.workFile.stored)
	lastLine := string(stored[max(0, bytes.LastIndexByte(stored, '\n')):])
	quoted, noted := strings.CutPrefix(lastLine, pathNote)
	if !noted {
		return ""
	}
	path, _ := strconv.Unquote(quoted)
	return path
}

// WorkChanged stores the WorkFile soon. path is the user's file that the work belongs to, or "".
func (p *Page) WorkChanged(path string) {
	p.path = path
	if p.workFile != nil {
		p.workFile.SaveSoon()
	}
}

// adoptUnsaved takes over the unsaved work of other windows that have closed. What would replace
// this window's own goes among the recent files, and it reports whether any did.
func (l *pageList) adoptUnsaved() (keptAsRecent bool) {
	state := l.shell.State
	entries, _ := os.ReadDir(state.shared)
	for _, entry := range entries {
		folder := filepath.Join(state.shared, entry.Name())
		if entry.IsDir() && strings.HasPrefix(entry.Name(), "window-") && folder != state.own {
			kept := l.adoptFrom(folder)
			keptAsRecent = keptAsRecent || kept
		}
	}
	return keptAsRecent
}

// adoptFrom leaves whatever it cannot read or move where it is, for a later start.
func (l *pageList) adoptFrom(folder string) (keptAsRecent bool) {
	lock, _ := tryLock(folder)
	if lock == nil {
		return false
	}
	defer lock.Unlock()
	settingsPath := filepath.Join(folder, settingsFileName)
	theirs, _ := readChanged(settingsPath, parseSettings, nil)
	for _, page := range l.all {
		world := string(page.info.World)
		if !slices.Contains(theirs.unsaved, world) {
			continue
		}
		var err error
		if page.Unsaved() {
			err = page.moveToRecent(folder)
			keptAsRecent = keptAsRecent || err == nil
		} else {
			err = page.takeWork(folder)
		}
		if err == nil {
			_ = changeFile(settingsPath, parseSettings, func(s *settings) { s.setUnsaved(world, false) }) // the work itself is safe
		}
	}
	return keptAsRecent
}

// takeWork makes the work in another window's folder the page's last state.
func (p *Page) takeWork(folder string) error {
	err := os.Rename(filepath.Join(folder, p.info.StateFile), filepath.Join(p.State.own, p.info.StateFile))
	if err == nil {
		p.SetUnsaved(true)
	}
	return err
}

// moveToRecent gives the page's work in a window's folder a name of its own, among the recent files.
func (p *Page) moveToRecent(folder string) error {
	name := time.Now().Format("unsaved-20060102-150405-") + strings.ToLower(rand.Text()[:4]) + "-" + p.info.StateFile
	kept := filepath.Join(p.State.shared, name)
	err := os.Rename(filepath.Join(folder, p.info.StateFile), kept)
	if err == nil {
		p.Files.NoteRecent(kept)
	}
	return err
}

// makeRoom moves the last state's edits among the recent files, when the command line names
// something else to open. It reports whether there were any.
func (p *Page) makeRoom() bool {
	if !p.Unsaved() || p.State.own == "" {
		return false
	}
	err := p.moveToRecent(p.State.own)
	if err == nil {
		p.SetUnsaved(false)
	}
	return err == nil
}
