// Package spiraltab is the Spiral world in the window: the scenario on the left, and the board
// with its controls on the right.
package spiraltab

import (
	"cmp"
	"fmt"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2/container"

	"truce/app/internal/desk"
	"truce/app/internal/edit"
	"truce/app/internal/shell"
	"truce/app/internal/widgets"
	"truce/internal/count"
	"truce/internal/document"
	"truce/internal/memory"
	"truce/internal/runner"
	"truce/sim"
)

// World is the tab's entry in the window.
var World = shell.World{ID: document.Spiral, Label: "Spiral", Hint: "Leapers take turns on a numbered spiral", Start: newTab}

// Tab holds the world's state. Everything here happens on the main goroutine.
type Tab struct {
	shell  *shell.Page
	desk   desk.Desk[sim.Scenario]
	runner *runner.Runner
	frame  runner.Frame // the newest; it may be of an older scenario than the history's
	inbox  atomic.Pointer[runner.Frame]

	sidebar   *sidebar
	transport *transport
	board     *boardView
	seeking   *shell.Task
	figuresAt time.Time

	exporting exportChoices
	memento   *shell.Memento
}

func newTab(page *shell.Page, doc *document.Document) shell.Tab {
	t := &Tab{shell: page, exporting: defaultExport}
	t.desk = desk.Desk[sim.Scenario]{Page: page, Noun: "Scenario", Name: nameOf, OnChanged: t.showScenario}
	t.memento = page.NewMemento("spiral.toml", t.bookmark)
	t.sidebar, t.transport, t.board = newSidebar(t), newTransport(t), newBoardView(t)
	page.OnShown = func() { t.showFrame(t.frame) }
	page.OnBackendChanged = func(halt bool) {
		if halt {
			t.runner.Pause()
		}
		t.showFrame(t.frame)
	}
	page.Fill(t.sidebar.content, container.NewBorder(container.NewPadded(t.transport.content), nil, nil, nil, t.board.content), t.menus()...)

	budget := memory.Default()
	budget.Apply()
	t.runner = runner.Start(budget, page.Backends, speeds[defaultSpeed], t.receive)
	t.start(doc)
	return t
}

// Close implements shell.Tab.
func (t *Tab) Close() error {
	t.runner.Close()
	if newest := t.inbox.Load(); newest != nil {
		t.frame = *newest
	}
	return t.memento.Close()
}

func nameOf(s sim.Scenario) string { return cmp.Or(s.Name, "Untitled") }

func (t *Tab) scenario() sim.Scenario { return t.desk.Now() }

// change makes an edit, which takes effect at once. Edits in a row with the same gesture are one undo step.
func (t *Tab) change(gesture string, apply func(*sim.Scenario)) {
	after := t.scenario().Clone()
	apply(&after)
	if err := after.Validate(); err != nil {
		t.shell.Status.SetNotice(widgets.Sentence(err))
		return
	}
	t.shell.Status.SetNotice("")
	edit.Rename(&after, t.scenario())
	t.desk.Edit(after, gesture)
}

// Load implements shell.Tab. A picture brings its own move and view; anything else is played to the
// move that the board is at.
func (t *Tab) Load(doc document.Document) {
	t.board.showRegion(doc.View)
	if doc.Kind == document.Picture {
		t.runner.Pause()
		t.runner.Open(doc.Scenario, doc.Moves)
	} else if t.frame.Goal == 0 {
		t.runner.Run() // an empty board says nothing about a scenario
	}
	t.desk.Load(doc.Scenario, doc)
}

// showScenario brings the window and the game up to date with the desk.
func (t *Tab) showScenario() {
	t.sidebar.show(t.scenario())
	t.runner.Edit(t.scenario())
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
	if t.frame = frame; frame.Board == nil {
		return
	}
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
	if !f.Running && !f.Seeking() {
		f.Backend = ""
	}
	t.shell.SetFacts(facts + "  ·  " + t.shell.NameBackends(f.Backend, t.board.viewport.Backend))
	if t.shell.InFront() { // a change to a hidden label would still repaint the window
		t.sidebar.players.showCounts(f.Board.Standings())
		t.board.describePointer()
	}

	switch {
	case f.Seeking():
		if t.seeking == nil {
			t.seeking = t.shell.Status.StartTask("Cancel", t.runner.Pause)
		}
		t.seeking.Show("Playing to "+count.Short(float64(f.Goal)), float64(f.Board.Moves())/float64(f.Goal))
	case t.seeking != nil:
		t.seeking.End()
		t.seeking = nil
	}
}
