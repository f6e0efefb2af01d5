package shell

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"truce/app/internal/controls"
	"truce/app/internal/document"
	"truce/internal/memory"
	"truce/internal/safefile"
)

// StateFile is a file in which some state waits for the next start.
type StateFile struct {
	shell   *Shell
	path    string             // "" if there is no place for it
	prepare func() *stateWrite // returns nil if nothing has changed
	stored  []byte
	due     time.Time // of the next write; zero if none is due
	writing bool
}

// stateWrite is one write of a state file.
type stateWrite struct {
	write   func(path string) error // is called in the background
	written func()                  // is called after success, unless it is nil
}

func (s *StateFolder) newFile(folder, name string, prepare func() *stateWrite) *StateFile {
	f := &StateFile{shell: s.shell, prepare: prepare}
	if folder != "" {
		f.path = filepath.Join(folder, name)
	}
	return f
}

// File returns a state file that is this window's own. state is asked for what to store.
func (s *StateFolder) File(name string, state func() []byte) (f *StateFile) {
	f = s.newFile(s.own, name, func() *stateWrite {
		data := state()
		if bytes.Equal(data, f.stored) {
			return nil
		}
		f.stored = data
		return &stateWrite{write: func(path string) error { return safefile.WriteBytes(path, data) }}
	})
	return f
}

// LargeFile is File for a state that is written in the background, by what state returns.
// That is nil if nothing has changed.
func (s *StateFolder) LargeFile(name string, state func() func(io.Writer) error) *StateFile {
	return s.newFile(s.own, name, func() *stateWrite {
		fill := state()
		if fill == nil {
			return nil
		}
		return &stateWrite{write: func(path string) error { return safefile.Write(path, fill) }}
	})
}

// Load passes what is stored to parse, and reports whether there was something and it parsed. A
// file that cannot be read is set aside, not overwritten, and the user is told.
func (f *StateFile) Load(parse func([]byte) error) bool {
	data, err := os.ReadFile(f.path)
	if err == nil {
		err = parse(data)
	}
	if err == nil {
		f.stored = data
	}
	return f.checkLoaded(err)
}

// LoadDocument is Load in the background. It passes done the document, or nil.
func (f *StateFile) LoadDocument(world document.World, done func(*document.Document)) {
	var doc document.Document
	path, opener := f.path, document.Opener{Expected: world, Memory: f.shell.Backends.Memory}
	f.shell.Tasks.Background(func(ctx context.Context) (err error) {
		doc, err = opener.OpenFile(ctx, path)
		if err == nil && doc.World() != world {
			err = fmt.Errorf("it is of the world %q, not %q", doc.World(), world)
		}
		return err
	}, func(err error) {
		loaded := f.checkLoaded(err)
		if loaded {
			done(&doc)
		} else {
			done(nil)
		}
	})
}

// checkLoaded reports whether there was no error. Otherwise it sees that the file is not overwritten.
func (f *StateFile) checkLoaded(err error) bool {
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return err == nil
	}
	if memory.Exceeded(err) {
		// The file is sound, so it stays for a start with more memory, and nothing may replace it.
		f.path, f.shell.State.failed = "", true
		f.shell.Dialogs.Tell("The last state needs more memory", controls.Sentence(err)+".\n\nIt is kept. To get it back, allow more under Settings in the File menu, and start Truce again.")
		return false
	}
	aside := f.path + time.Now().Format(".unread-20060102-150405")
	renameErr := os.Rename(f.path, aside)
	if renameErr != nil {
		aside, f.path = f.path, ""
	}
	f.shell.Dialogs.Tell("The last state could not be read", fmt.Sprintf("%s\n\nIt is kept as %s", controls.Sentence(safefile.Cause(err)), aside))
	return false
}

// SaveSoon stores the state soon, so that it survives a crash.
func (f *StateFile) SaveSoon() { f.SaveAfter(time.Second / 5) }

// SaveAfter is SaveSoon for a state that keeps changing.
func (f *StateFile) SaveAfter(delay time.Duration) {
	due := time.Now().Add(delay)
	if f.path == "" || !f.due.IsZero() && f.due.Before(due) {
		return
	}
	f.due = due
	f.shell.Tasks.After(delay, func() {
		if f.due.Equal(due) {
			f.store()
		}
	})
}

func (f *StateFile) store() {
	f.due = time.Time{}
	if f.writing {
		f.SaveSoon()
		return
	}
	next := f.prepare()
	if next == nil {
		return
	}
	f.writing = true
	path := f.path
	f.shell.Tasks.Background(func(context.Context) error { return next.run(path) }, func(err error) {
		f.writing = false
		if err != nil {
			f.stored, f.shell.State.failed = nil, true
			f.shell.Notices.ShowError(fmt.Errorf("the state will not be back next time: %w", err))
		} else if next.written != nil {
			next.written()
		}
	})
}

// Close stores the state now. The window must have closed.
func (f *StateFile) Close() error {
	f.stored = nil // the last write may have failed unseen
	last := f.prepare()
	if f.path != "" && last != nil {
		return last.run(f.path)
	}
	return nil
}

func (w *stateWrite) run(path string) error {
	err := safefile.MakeFolder(filepath.Dir(path))
	if err != nil {
		return err
	}
	return w.write(path)
}
