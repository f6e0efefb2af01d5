// Package spiraltab is the Spiral world in the window: the scenario on the left, and the board
// with its controls on the right.
package spiraltab

import (
	"cmp"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"truce/app/internal/controls"
	"truce/app/internal/document"
	"truce/app/internal/editor"
	"truce/app/internal/runner"
	"truce/app/internal/shell"
	"truce/app/internal/viewer"
	"truce/internal/count"
	"truce/sim"
	"truce/sim/edit"
)

// Info is the tab's entry in the window.
var Info = shell.TabInfo{World: document.Spiral, Label: "Spiral", Hint: "Leapers take turns on a numbered spiral", StateFile: stateFile, New: newTab}

const stateFile = "spiral.toml"

// Tab holds the world's state. Everything here happens on the main goroutine.
type Tab struct {
	shell  *shell.Page
	desk   editor.Editor[sim.Scenario]
	runner *runner.Spiral
	frame  runner.SpiralFrame // the newest; it may be of an older scenario than the history's
	inbox  viewer.Inbox[runner.SpiralFrame]

	sidebar   *sidebar
	transport viewer.PlaybackBar
	follow    *controls.Button
	board     *boardView
	timeline  *timeline
	figures   viewer.Readout

	views          *shell.Choices
	stage, playing *fyne.Container
	sectors        *sectorPanel
	atlas          *atlasView

	exporting exportChoices
	memento   *shell.StateFile
}

func newTab(page *shell.Page) shell.Tab {
	t := &Tab{shell: page, exporting: defaultExport}
	t.desk = editor.Editor[sim.Scenario]{Page: page, Noun: "Scenario", Name: nameOf, OnChanged: t.showScenario}
	t.memento = page.State.File(stateFile, t.bookmark)
	t.runner = runner.StartSpiral(page.Backends.Memory, page.Backends.Switch, 0, t.receive)
	t.sidebar, t.board, t.timeline = newSidebar(t), newBoardView(t), newTimeline(t)
	t.buildStage()
	return t
}

// View implements shell.Tab.
func (t *Tab) View() shell.View {
	return shell.View{Sidebar: t.sidebar.content, Main: t.stage, Menus: t.menus()}
}

// Save implements shell.Tab.
func (t *Tab) Save(saved func()) { t.desk.Save(saved) }

// Refresh implements shell.Tab.
func (t *Tab) Refresh() {
	t.runner.SetBudget(t.shell.Backends.Memory)
	t.showFrame(t.frame)
}

// Pause implements shell.Tab.
func (t *Tab) Pause() { t.runner.Pause() }

// Close implements shell.Tab.
func (t *Tab) Close() error {
	t.runner.Close()
	if newest := t.inbox.Left(); newest != nil {
		t.frame = *newest
	}
	return errors.Join(t.memento.Close(), t.atlas.favorites.memento.Close())
}

func nameOf(s sim.Scenario) string { return cmp.Or(s.Name, "Untitled") }

func (t *Tab) scenario() sim.Scenario { return t.desk.Now() }

// change makes an edit, which takes effect at once. Edits in a row with the same gesture are one undo step.
func (t *Tab) change(gesture string, apply func(*sim.Scenario)) {
	after := t.scenario().Clone()
	apply(&after)
	if err := after.Validate(); err != nil {
		t.shell.Status.SetNotice(controls.Sentence(err))
		return
	}
	t.shell.Status.SetNotice("")
	edit.UpdateName(&after, t.scenario())
	t.desk.Edit(after, gesture)
}

// Load implements shell.Tab. A picture or a saved run brings its own move and view; anything else is
// played to the move that the board is at.
func (t *Tab) Load(doc document.Document) {
	game := doc.Content.(document.Game)
	t.board.steady = false
	if t.views.Chosen() == atlasShown {
		t.showView(boardShown)
	}
	t.board.camera.ShowRegion(game.View)
	if doc.HasMoment() {
		t.runner.Pause()
	}
	if game.Run != nil {
		t.runner.Adopt(game.Scenario, game.Run, game.Moves)
	} else if doc.HasMoment() {
		t.runner.Open(game.Scenario, game.Moves)
	} else if t.frame.Goal == 0 {
		t.runner.Run() // an empty board says nothing about a scenario
	}
	t.desk.Load(game.Scenario, doc)
}

// showScenario brings the window and the game up to date with the desk.
func (t *Tab) showScenario() {
	t.sidebar.show(t.scenario())
	t.runner.Edit(t.scenario())
}

// receive is called on the runner's goroutine.
func (t *Tab) receive(frame runner.SpiralFrame) {
	if frame.Err != nil {
		t.shell.Tasks.Post(func() {
			t.shell.Dialogs.Tell("Paused", controls.Sentence(frame.Err)+". You can still explore, save or export it. To go on, allow more with Memory in the Backend menu.")
		})
	}
	t.inbox.Put(t.shell, frame, t.showFrame)
}

func (t *Tab) showFrame(frame runner.SpiralFrame) {
	if t.frame = frame; frame.Board == nil {
		return
	}
	moving := frame.Running || frame.Seeking()
	t.transport.ShowMoving(moving)
	t.board.camera.Repaint()
	if t.figures.Due(moving) {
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
	t.shell.SetFacts(facts + "  ·  " + t.shell.Backends.Describe(f.Backend, t.board.camera.Backend))
	if t.shell.InFront() { // a change to a hidden label would still repaint the window
		t.sidebar.players.showCounts(f.Board.Standings())
		t.timeline.show(f)
		t.sectors.update()
		t.board.camera.Describe()
	}
	t.figures.ShowSeek(t.shell, "Playing to "+count.Short(float64(f.Goal)), f.Board.Moves(), f.Goal, t.runner.Pause)
}
