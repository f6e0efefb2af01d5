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

// buildMainArea builds all that is right of the sidebar.
func (t *Tab) buildMainArea() {
	t.sectors = newSectorPanel(t)
	t.atlas = newAtlasView(t)
	topRow := t.buildPlaybackBar()
	t.boardArea = container.NewBorder(topRow, nil, nil, t.sectors.content, t.board.camera.Content)
	t.views = t.page.Controls.Choices(t.showView,
		shell.Option{Label: "Board", Hint: "Show the board alone", Key: fyne.KeyB},
		shell.Option{Label: "Sectors", Hint: "Measure the board's territories", Key: fyne.KeyS},
		shell.Option{Label: "Atlas", Hint: "Discover patterns among many scenarios like this one", Key: fyne.KeyD})
	bottomRow := container.NewBorder(nil, nil, container.NewPadded(container.NewCenter(t.views.Content)), nil, container.NewPadded(t.timeline.content, t.atlas.caption))
	t.panels = []fyne.CanvasObject{topRow, bottomRow}
	t.mainArea = container.NewBorder(nil, bottomRow, nil, nil, container.NewStack(t.boardArea, t.atlas.content))
	t.showView(boardShown)
}

func (t *Tab) showView(view int) {
	t.views.Show(view)
	controls.SetVisible(t.sectors.content, view == sectorsShown)
	controls.SetVisible(t.boardArea, view != atlasShown)
	controls.SetVisible(t.timeline.content, view != atlasShown)
	controls.SetVisible(t.atlas.content, view == atlasShown)
	controls.SetVisible(t.atlas.caption, view == atlasShown)
	t.mainArea.Refresh()
	if view == atlasShown {
		t.runner.Pause()
		t.atlas.startOnce()
	}
	t.atlas.refresh()
	t.showFrame(t.frame)
}
