package shell

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"truce/app/internal/widgets"
	"truce/internal/document"
	"truce/internal/safefile"
)

// Memento is a file in which some state waits for the next start.
type Memento struct {
	shell   *Shell
	path    string // "" if there is no place for it
	state   func() []byte
	stored  []byte
	writing bool // a write is due or under way
}

// NewMemento returns the memento with a file name. state is asked for what to store.
func (sh *Shell) NewMemento(name string, state func() []byte) *Memento {
	m := &Memento{shell: sh, state: state}
	if sh.stateFolder != "" {
		m.path = filepath.Join(sh.stateFolder, name)
	}
	return m
}

// Recall passes what is stored to parse, and reports whether there was something and it parsed. A
// file that cannot be read is set aside, not overwritten, and the user is told.
func (m *Memento) Recall(parse func([]byte) error) bool {
	data, err := os.ReadFile(m.path)
	if errors.Is(err, fs.ErrNotExist) {
		return false
	}
	if err == nil {
		err = parse(data)
	}
	if err == nil {
		m.stored = data
		return true
	}
	aside := m.path + time.Now().Format(".unread-20060102-150405")
	if os.Rename(m.path, aside) != nil {
		aside, m.path = m.path, ""
	}
	m.shell.Tell("The last state could not be read", fmt.Sprintf("%s\n\nIt is kept as %s", widgets.Sentence(safefile.Cause(err)), aside))
	return false
}

// RecallBookmark is Recall for a bookmark in a world.
func (m *Memento) RecallBookmark(world document.World) (b document.Bookmark, ok bool) {
	ok = m.Recall(func(data []byte) (err error) {
		if b, err = document.ParseBookmark(data); err == nil && b.World() != world {
			return fmt.Errorf("it is of the world %q, not %q", b.World(), world)
		}
		return err
	})
	return b, ok
}

// Remember stores the state soon, so that it survives a crash.
func (m *Memento) Remember() { m.RememberAfter(time.Second / 4) }

// RememberAfter is Remember for a state that keeps changing.
func (m *Memento) RememberAfter(delay time.Duration) {
	if m.path != "" && !m.writing {
		m.writing = true
		time.AfterFunc(delay, func() { m.shell.Post(func() { m.store(delay) }) })
	}
}

func (m *Memento) store(delay time.Duration) {
	data := m.state()
	if m.writing = !bytes.Equal(data, m.stored); !m.writing {
		return
	}
	m.shell.Background(func(context.Context) error { return m.write(data) }, func(err error) {
		m.stored, m.writing = data, false
		if err != nil {
			m.shell.Status.SetNotice("The state will not be back next time: " + err.Error())
		}
		m.RememberAfter(delay) // it may have changed meanwhile
	})
}

// Close stores the state now. The window must have closed.
func (m *Memento) Close() error {
	if m.path == "" {
		return nil
	}
	return m.write(m.state())
}

func (m *Memento) write(data []byte) error {
	if err := os.MkdirAll(filepath.Dir(m.path), 0o755); err != nil {
		return err
	}
	return safefile.WriteBytes(m.path, data)
}
