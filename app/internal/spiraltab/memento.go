package spiraltab

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"truce/app/internal/edit"
	"truce/app/internal/widgets"
	"truce/internal/document"
	"truce/internal/presets"
	"truce/internal/safefile"
)

// memento is the file in which the tab's state waits for the next start.
type memento struct {
	path    string // "" if there is no place for it
	stored  []byte
	writing bool // a write is due or under way
}

func (m *memento) write(data []byte) error {
	if err := os.MkdirAll(filepath.Dir(m.path), 0o755); err != nil {
		return err
	}
	return safefile.WriteBytes(m.path, data)
}

func (m *memento) close(b document.Bookmark) error {
	if m.path == "" {
		return nil
	}
	return m.write(b.TOML())
}

// read returns the stored state, if there is one. A file that cannot be read is set aside, not overwritten.
func (m *memento) read() (*document.Bookmark, error) {
	data, err := os.ReadFile(m.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var b document.Bookmark
	if err == nil {
		b, err = document.ParseBookmark(data)
	}
	if err == nil {
		return &b, nil
	}
	aside := m.path + time.Now().Format(".unread-20060102-150405")
	if os.Rename(m.path, aside) != nil {
		aside, m.path = m.path, ""
	}
	return nil, fmt.Errorf("%w\n\nIt is kept as %s", safefile.Cause(err), aside)
}

// start shows doc, or else the last state, or else a pattern already growing. The last state is
// always one undo away.
func (t *Tab) start(doc *document.Document) {
	last, err := t.memento.read()
	if err != nil {
		t.shell.Tell("The last state could not be read", widgets.Sentence(err))
	}
	if last == nil {
		last = &document.Bookmark{Scenario: presets.All()[0]}
	}
	t.history = edit.NewHistory(work{last.Scenario, &file{}})
	if doc != nil {
		t.runner.Open(doc.Scenario, 0)
		t.load(*doc)
		return
	}
	t.runner.Open(last.Scenario, last.Moves)
	if last.Moves == 0 {
		t.runner.Run()
	}
	t.frame.Goal = last.Moves
	t.board.showRegion(last.View)
	t.showWork()
}

func (t *Tab) bookmark() document.Bookmark {
	b := document.Bookmark{Scenario: t.scenario(), Moves: t.frame.Goal}
	if !t.board.following {
		b.View = t.board.region()
	}
	return b
}

// remember stores the state soon, so that it survives a crash.
func (t *Tab) remember() {
	m := &t.memento
	if m.path == "" || m.writing {
		return
	}
	m.writing = true
	delay := time.Second / 4
	if t.frame.Running {
		delay = 3 * time.Second
	}
	time.AfterFunc(delay, func() { t.shell.Post(t.store) })
}

func (t *Tab) store() {
	m, data := &t.memento, t.bookmark().TOML()
	if m.writing = !bytes.Equal(data, m.stored); !m.writing {
		return
	}
	t.shell.Background(func(context.Context) error { return m.write(data) }, func(err error) {
		m.stored, m.writing = data, false
		if err != nil {
			t.shell.Status.SetNotice("The state will not be back next time: " + err.Error())
		}
		t.remember() // it may have changed meanwhile
	})
}
