// Package spiraltab is the Spiral world in the window: the scenario on the left, and the board
// with its controls on the right.
package spiraltab

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/edit"
	"truce/app/internal/shell"
	"truce/app/internal/widgets"
	"truce/internal/count"
	"truce/internal/document"
	"truce/internal/memory"
	"truce/internal/runner"
	"truce/internal/text"
	"truce/sim"
)

// work is what undo brings back.
type work struct {
	scenario sim.Scenario
	file     *file // shared by all edits of one scenario
}

// Tab holds the world's state. Everything here happens on the main goroutine.
type Tab struct {
	shell   *shell.Shell
	history *edit.History[work]
	runner  *runner.Runner
	frame   runner.Frame // the newest; it may be of an older scenario than the history's
	inbox   atomic.Pointer[runner.Frame]

	sidebar   *sidebar
	transport *transport
	board     *boardView
	seeking   *shell.Task
	figuresAt time.Time

	folder    string // where the file chooser starts
	exporting exportChoices
	memento   memento
}

// New fills the shell with the tab. It shows doc or, if that is nil, the state kept in stateFile.
func New(sh *shell.Shell, stateFile string, doc *document.Document) *Tab {
	t := &Tab{shell: sh, memento: memento{path: stateFile}, exporting: defaultExport}
	t.sidebar, t.transport, t.board = newSidebar(t), newTransport(t), newBoardView(t)
	t.shell.SetMenus(t.menus()...)
	left := container.NewHBox(container.NewPadded(t.sidebar.content), widget.NewSeparator())
	right := container.NewBorder(container.NewPadded(t.transport.content), nil, nil, nil, t.board.content)
	sh.SetContent(container.NewBorder(nil, nil, left, nil, right))
	sh.Window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		if len(dropped) > 0 {
			t.openFile(dropped[0].Path())
		}
	})

	budget := memory.Default()
	budget.Apply()
	t.runner = runner.Start(budget, speeds[defaultSpeed], t.receive)
	t.start(doc)
	return t
}

// Close stops the game and stores its state. The window must have closed.
func (t *Tab) Close() error {
	t.runner.Close()
	if newest := t.inbox.Load(); newest != nil {
		t.frame = *newest
	}
	return t.memento.close(t.bookmark())
}

func (t *Tab) scenario() sim.Scenario { return t.history.Now().scenario }

// change makes an edit, which takes effect at once. Edits in a row with the same gesture are one undo step.
func (t *Tab) change(gesture string, apply func(*sim.Scenario)) {
	before := t.history.Now()
	after := work{before.scenario.Clone(), before.file}
	apply(&after.scenario)
	if err := after.scenario.Validate(); err != nil {
		t.shell.Status.SetNotice(widgets.Sentence(err))
		return
	}
	t.shell.Status.SetNotice("")
	if edit.Rename(&after.scenario, before.scenario); !bytes.Equal(after.scenario.TOML(), before.scenario.TOML()) {
		t.history.Push(after, gesture)
		t.showWork()
	}
}

// load replaces the scenario, as an undo step. A picture brings its own move and view; anything
// else is played to the move that the board is at.
func (t *Tab) load(doc document.Document) {
	next := work{doc.Scenario, &file{}}
	if doc.Kind == document.TextFile {
		next.file.path, next.file.saved = doc.Path, doc.Scenario.TOML()
	}
	t.history.Push(next, "")
	t.shell.Status.SetNotice("")
	t.board.showRegion(doc.View)
	if doc.Kind == document.Picture {
		t.runner.Pause()
		t.runner.Open(doc.Scenario, doc.Moves)
	} else if t.frame.Goal == 0 {
		t.runner.Run() // an empty board says nothing about a scenario
	}
	t.showWork()
}

func (t *Tab) undo() { t.travel(t.history.Undo(), "Nothing to undo") }
func (t *Tab) redo() { t.travel(t.history.Redo(), "Nothing to redo") }

func (t *Tab) travel(moved bool, otherwise string) {
	if !moved {
		t.shell.Status.SetNotice(otherwise)
		return
	}
	t.shell.Status.SetNotice("")
	t.showWork()
}

// showWork brings the window and the game up to date with the history.
func (t *Tab) showWork() {
	t.showTitle()
	t.sidebar.show(t.scenario())
	t.runner.Edit(t.scenario())
}

func (t *Tab) showTitle() {
	now := t.history.Now()
	title := text.Shorten(cmp.Or(now.scenario.Name, untitled), 60)
	if now.file.path != "" {
		title = filepath.Base(now.file.path)
		if !bytes.Equal(now.file.saved, now.scenario.TOML()) {
			title += " (edited)"
		}
	}
	t.shell.Window.SetTitle(title + " - Truce")
}

// receive is called on the runner's goroutine. Frames that the window has no time for are dropped.
func (t *Tab) receive(frame runner.Frame) {
	if frame.Trouble != nil {
		t.shell.Post(func() {
			t.shell.Tell("Paused", widgets.Sentence(frame.Trouble)+". You can still explore it, go back or export it.")
		})
	}
	if t.inbox.Swap(&frame) == nil {
		t.shell.Post(func() { t.showFrame(*t.inbox.Swap(nil)) })
	}
}

func (t *Tab) showFrame(frame runner.Frame) {
	t.frame = frame
	moving := frame.Running || frame.Seeking()
	t.transport.showMoving(moving)
	t.board.repaint()
	// Figures that changed with every frame could not be read, and each costs Fyne a texture.
	const figurePeriod = time.Second / 8
	if !moving || time.Since(t.figuresAt) >= figurePeriod {
		t.figuresAt = time.Now()
		t.showFigures()
		t.remember()
	}
}

func (t *Tab) showFigures() {
	f := t.frame
	facts := fmt.Sprintf("Move %s  ·  ring %s", count.Full(f.Board.Moves()), count.Full(int64(f.Board.Radius())))
	if f.Rate > 0 {
		facts += fmt.Sprintf("  ·  %s moves/s", count.Short(f.Rate))
	}
	t.shell.Status.SetFacts(facts + "  ·  CPU")
	t.sidebar.players.showCounts(f.Board.Standings())
	t.board.describePointer()

	switch {
	case f.Seeking():
		if t.seeking == nil {
			t.seeking = t.shell.Status.StartTask(t.runner.Pause)
		}
		t.seeking.Show("Playing to "+count.Short(float64(f.Goal)), float64(f.Board.Moves())/float64(f.Goal))
	case t.seeking != nil:
		t.seeking.End()
		t.seeking = nil
	}
}
