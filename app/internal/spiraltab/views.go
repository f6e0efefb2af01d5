package spiraltab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
)

// What the right of the window can show.
const (
	boardShown = iota
	sectorsShown
	atlasShown
)

// buildStage builds all that is right of the sidebar.
func (t *Tab) buildStage() {
	t.sectors, t.atlas = newSectorPanel(t), newAtlasView(t)
	t.playing = container.NewBorder(t.buildControls(), nil, nil, t.sectors.content, t.board.camera.Content)
	t.views = t.shell.Controls.Choices(t.showView,
		shell.Option{Label: "Board", Hint: "Show the board alone", Key: fyne.KeyB},
		shell.Option{Label: "Sectors", Hint: "Measure the board's territories", Key: fyne.KeyS},
		shell.Option{Label: "Atlas", Hint: "Discover patterns among many scenarios like this one", Key: fyne.KeyD})
	foot := container.NewBorder(nil, nil, container.NewPadded(t.views.Content), nil, container.NewPadded(t.timeline.content, t.atlas.foot))
	t.stage = container.NewBorder(nil, foot, nil, nil, container.NewStack(t.playing, t.atlas.content))
	t.showView(boardShown)
}

func (t *Tab) showView(view int) {
	t.views.Show(view)
	controls.SetVisible(t.sectors.content, view == sectorsShown)
	controls.SetVisible(t.playing, view != atlasShown)
	controls.SetVisible(t.timeline.content, view != atlasShown)
	controls.SetVisible(t.atlas.content, view == atlasShown)
	controls.SetVisible(t.atlas.foot, view == atlasShown)
	t.stage.Refresh()
	if view == atlasShown {
		t.runner.Pause()
		t.atlas.appear()
	}
	t.showFrame(t.frame)
}
