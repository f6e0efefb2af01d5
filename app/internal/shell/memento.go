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
	path    string // "" if there is no place for it
	state   func() func(io.Writer) error
	stored  []byte
	due     time.Time // of the next write; zero if none is due
	writing bool
}

// NewMemento returns the memento with a file name. state is asked for what to store.
func (sh *Shell) NewMemento(name string, state func() []byte) (m *StateFile) {
	m = sh.NewLargeMemento(name, func() func(io.Writer) error {
		data := state()
		if bytes.Equal(data, m.stored) {
			return nil
		}
		m.stored = data
		return func(w io.Writer) error {
			_, err := w.Write(data)
			return err
		}
	})
	return m
}

// NewLargeMemento is NewMemento for a state that is written in the background, by what state returns.
// That is nil if nothing has changed.
func (sh *Shell) NewLargeMemento(name string, state func() func(io.Writer) error) *StateFile {
	m := &StateFile{shell: sh, state: state}
	if sh.stateFolder != "" {
		m.path = filepath.Join(sh.stateFolder, name)
	}
	return m
}

// Load passes what is stored to parse, and reports whether there was something and it parsed. A
// file that cannot be read is set aside, not overwritten, and the user is told.
func (m *StateFile) Load(parse func([]byte) error) bool {
	data, err := os.ReadFile(m.path)
	if err == nil {
		err = parse(data)
	}
	if err == nil {
		m.stored = data
	}
	return m.recalled(err)
}

// LoadDocument is Recall in the background. It passes done the document, or nil.
func (m *StateFile) LoadDocument(world document.World, done func(*document.Document)) {
	var doc document.Document
	path, opener := m.path, document.Opener{Expected: world, Memory: m.shell.Memory}
	m.shell.Background(func(ctx context.Context) (err error) {
		doc, err = opener.OpenFile(ctx, path)
		if err == nil && doc.World() != world {
			err = fmt.Errorf("it is of the world %q, not %q", doc.World(), world)
		}
		return err
	}, func(err error) {
		if m.recalled(err) {
			done(&doc)
		} else {
			done(nil)
		}
	})
}

func (m *StateFile) recalled(err error) bool {
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return err == nil
	}
	if memory.Exceeded(err) {
		// The file is sound, so it stays for a start with more memory, and nothing may replace it.
		m.path, m.shell.forgetful = "", true
		m.shell.Tell("The last state needs more memory", controls.Sentence(err)+".\n\nIt is kept. To get it back, allow more with Memory in the Backend menu, and start Truce again.")
		return false
	}
	aside := m.path + time.Now().Format(".unread-20060102-150405")
	if os.Rename(m.path, aside) != nil {
		aside, m.path = m.path, ""
	}
	m.shell.Tell("The last state could not be read", fmt.Sprintf("%s\n\nIt is kept as %s", controls.Sentence(safefile.Cause(err)), aside))
	return false
}

// SaveSoon stores the state soon, so that it survives a crash.
func (m *StateFile) SaveSoon() { m.SaveAfter(time.Second / 4) }

// SaveAfter is Remember for a state that keeps changing.
func (m *StateFile) SaveAfter(delay time.Duration) {
	due := time.Now().Add(delay)
	if m.path == "" || !m.due.IsZero() && m.due.Before(due) {
		return
	}
	m.due = due
	time.AfterFunc(delay, func() {
		m.shell.Post(func() {
			if m.due.Equal(due) {
				m.store()
			}
		})
	})
}

func (m *StateFile) store() {
	if m.due = (time.Time{}); m.writing {
		m.SaveSoon()
		return
	}
	fill := m.state()
	if m.writing = fill != nil; !m.writing {
		return
	}
	m.shell.Background(func(context.Context) error { return m.write(fill) }, func(err error) {
		if m.writing = false; err != nil {
			m.stored, m.shell.forgetful = nil, true
			m.shell.Status.SetNotice("The state will not be back next time: " + err.Error())
		}
	})
}

// Close stores the state now. The window must have closed.
func (m *StateFile) Close() error {
	m.stored = nil // the last write may have failed unseen
	if fill := m.state(); m.path != "" && fill != nil {
		return m.write(fill)
	}
	return nil
}

func (m *StateFile) write(fill func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(m.path), 0o755); err != nil {
		return err
	}
	return safefile.Write(m.path, fill)
}
