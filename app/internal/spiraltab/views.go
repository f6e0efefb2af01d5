package spiraltab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/sim/board"
	"truce/sim/grid"
)

// What the right of the window can show.
const (
	boardShown = iota
	sectorsShown
	limitShown
	atlasShown
)

// buildMainArea builds all that is right of the sidebar.
func (t *Tab) buildMainArea() {
	t.sectors = newSectorPanel(t)
	t.atlas = newAtlasView(t)
	topRow := t.buildPlaybackBar()
	t.boardArea = container.NewBorder(topRow, nil, nil, t.sectors.content, t.board.camera.Content)
	t.views = t.page.Controls.Choices(t.showView,
		shell.Option{Label: "Board", Hint: "Show the board alone", Key: fyne.KeyB},
		shell.Option{Label: "Sectors", Hint: "Measure the board's territories", Key: fyne.KeyS},
		shell.Option{Label: "∞", Hint: "Prove that the board repeats for ever, and show the shape that it tends to", Key: fyne.KeyI},
		shell.Option{Label: "Atlas", Hint: "Discover patterns among many scenarios like this one", Key: fyne.KeyD})
	bottomRow := container.NewBorder(nil, nil, container.NewPadded(container.NewCenter(t.views.Content)), nil, container.NewPadded(t.timeline.content, t.atlas.caption))
	t.panels = []fyne.CanvasObject{topRow, bottomRow}
	t.mainArea = container.NewBorder(nil, bottomRow, nil, nil, container.NewStack(t.boardArea, t.atlas.content))
	t.showView(boardShown)
}

func (t *Tab) showView(view int) {
	before := t.views.Chosen()
	t.views.Show(view)
	if view == limitShown && before != limitShown {
		t.enterLimit()
	} else if view != limitShown && before == limitShown {
		t.board.camera.ShowRegion(t.beforeLimit.view)
	}
	controls.SetVisible(t.sectors.content, view == sectorsShown || view == limitShown)
	controls.SetVisible(t.boardArea, view != atlasShown)
	controls.SetVisible(t.timeline.content, view == boardShown || view == sectorsShown)
	controls.SetVisible(t.atlas.content, view == atlasShown)
	controls.SetVisible(t.atlas.caption, view == atlasShown)
	t.sectors.showProof()
	t.mainArea.Refresh()
	if view == atlasShown {
		t.runner.Pause()
		t.atlas.startOnce()
	}
	t.atlas.refresh()
	t.showFrame(t.frame)
}

// moment is a move, with what was in view.
type moment struct {
	move int64 // −1 until the game has paused
	view *grid.Region
}

func (t *Tab) enterLimit() {
	t.runner.Pause()
	t.explainer.reset()
	t.beforeLimit = moment{-1, t.board.camera.OwnRegion()}
	t.board.camera.ShowRegion(nil)
	if t.prover.endless == nil && !t.prover.searched {
		t.prover.ask()
	}
}

// limit returns the proved board while the ∞ view shows it, and otherwise nil.
func (t *Tab) limit() *board.Board {
	if t.views.Chosen() == limitShown && t.frame.Scenario.SameGame(t.prover.of) {
		return t.prover.endless
	}
	return nil
}

// leaveLimitIfMoved goes back to the board once the user plays, steps or goes to another move.
func (t *Tab) leaveLimitIfMoved() {
	f, before := t.frame, &t.beforeLimit
	switch {
	case t.views.Chosen() != limitShown:
	case before.move < 0 && !f.Running && !f.Seeking():
		before.move = f.Goal
	case before.move >= 0 && (f.Running || f.Goal != before.move):
		t.showView(boardShown)
	}
}
