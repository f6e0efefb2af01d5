//go:build !windows

package paged

import "os"

// createTemporary returns a file without a name, which is gone when it is closed, even by a crash.
func createTemporary(folder string) (*os.File, error) {
	file, err := os.CreateTemp(folder, "board-*")
	if err != nil {
		return nil, err
	}
	return file, os.Remove(file.Name())
}
