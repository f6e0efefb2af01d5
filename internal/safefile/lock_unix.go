//go:build unix

package safefile

import (
	"os"

	"golang.org/x/sys/unix"
)

const canLock = true

// lock locks a file or a folder until unlock is called or the process ends. It fails if another has locked it.
func lock(path string) (unlock func(), locked bool) {
	file, err := os.OpenFile(path, os.O_RDWR, 0) // NFS locks only what is open for writing
	if err != nil {
		file, err = os.Open(path)
	}
	if err != nil {
		return func() {}, false
	}
	err = unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB)
	return func() { file.Close() }, err == nil
}
