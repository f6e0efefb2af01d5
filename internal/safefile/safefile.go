// Package safefile writes files so that a failure never damages what was there before.
package safefile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write puts what fill writes at path, whole or not at all.
func Write(path string, fill func(io.Writer) error) error {
	temp, err := open(path)
	if err == nil {
		defer temp.discard()
		err = temp.finish(fill)
	}
	return explain(path, err)
}

// WriteBytes is Write for contents that are already in memory.
func WriteBytes(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Check returns the error that Write would meet at once, so that long work need not be wasted.
func Check(path string) error {
	if info, err := os.Stat(path); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		return nil // opening and closing a pipe would end its reader
	}
	temp, err := open(path)
	if err == nil {
		temp.discard()
	}
	return explain(path, err)
}

// MakeFolder makes a folder, unless it is there.
func MakeFolder(folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", folder, Cause(err))
	}
	return nil
}

// Cause strips from an error the operation and path that package os puts before the reason.
func Cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}

func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, Cause(err))
}

// tempFile is a new file that is to replace target. With no target it is a device or a pipe,
// which can only be written in place.
type tempFile struct {
	file   *os.File
	target string
}

func open(path string) (tempFile, error) {
	old, err := os.Stat(path)
	exists := err == nil
	if exists {
		// A rename would replace even a file that its owner has made read-only.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil || !old.Mode().IsRegular() {
			return tempFile{file: file}, err
		}
		file.Close()
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return tempFile{}, err
		}
	}
	name := filepath.Join(filepath.Dir(path), ".truce-"+rand.Text()[:10]+".tmp")
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil && exists {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	return tempFile{file, path}, err
}

func (temp tempFile) finish(fill func(io.Writer) error) error {
	buffered := bufio.NewWriter(temp.file)
	if err := fill(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil || temp.target == "" {
		return err
	}
	if err := errors.Join(temp.file.Sync(), temp.file.Close()); err != nil {
		return err
	}
	return os.Rename(temp.file.Name(), temp.target)
}

// discard cleans up whatever finish has not.
func (temp tempFile) discard() {
	temp.file.Close()
	if temp.target != "" {
		os.Remove(temp.file.Name())
	}
}
