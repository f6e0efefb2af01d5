package hextab

import (
	"fmt"
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"truce/app/internal/shell"
	"truce/app/internal/viewer"
	"truce/internal/count"
	"truce/sim/grid"
	"truce/sim/hex"
	"truce/sim/hex/hexpicture"
)

const labGuide = `A cell that acts may change itself and its six neighbors: the outlined patch around it. All cells of one color act at once, so their patches must not overlap. Where they do, the ground is red.

Any two cells of a patch are within two steps of each other, so all seven need different colors. With fewer, two must share one. With seven, the patches of each color tile the plane with no gap.

Press Space to fire the next color, and point at a cell to see who could collide with it.`

// lab is the mode in which colorings are tried.
type lab struct {
	tab       *Tab
	scene     hexpicture.Lab
	camera    *viewer.Camera
	playback  viewer.PlaybackBar
	main      fyne.CanvasObject
	panel     *labPanel
	painter   hexpicture.Painter // used only inside the viewport's paint calls
	timer     *time.Timer        // nil unless it is running
	exporting exportChoices
}

func newLab(t *Tab) *lab {
	l := &lab{tab: t, scene: hexpicture.Lab{Formula: hex.Seven(), ActiveColor: hexpicture.AllColors}, exporting: defaultExport}
	l.camera, l.panel = viewer.NewCamera(t.page, l, nil), newLabPanel(l)
	l.playback = viewer.PlaybackBar{
		Speeds: []float64{0.5, 1, 2, 4, 8}, SpeedIndex: 1, SetSpeed: func(float64) {}, Toggle: func() { l.setRunning(l.timer == nil) },
		Rewind: viewer.Action{Label: "Show All Colors", Run: func() { l.fireAndPause(hexpicture.AllColors) }},
		Back:   viewer.Action{Label: "Fire the Color Before", Run: func() { l.fireAndPause(l.colorAfter(-1)) }},
		Step:   viewer.Action{Label: "Fire the Next Color", Run: func() { l.fireAndPause(l.colorAfter(1)) }},
	}
	l.main = container.NewBorder(l.playback.Build(t.page,
		t.page.Controls.Button("Fit", nil, "Show the whole grid (F)", l.camera.Fit),
		t.page.Controls.Button("Export", nil, "Export a PNG picture", l.askExport),
	), nil, nil, nil, l.camera.Content)
	return l
}

func (l *lab) parts() (sidebar, main fyne.CanvasObject, menus shell.Menus) {
	return l.panel.content, l.main, shell.Menus{
		File: append(l.tab.page.Files.OpenCommands(), shell.Command{Label: "Export PNG…", Key: fyne.KeyE, Modifier: control, Run: l.askExport}),
		Edit: l.panel.colorCounts.Commands("Try "),
		View: l.camera.Commands(), Run: l.playback.Commands(), GuideTitle: "The coloring lab", Guide: labGuide,
	}
}

func (l *lab) shown() {
	l.panel.show(l.scene)
	l.camera.Repaint()
	l.camera.Describe()
	facts := "All colors"
	if l.scene.ActiveColor != hexpicture.AllColors {
		facts = fmt.Sprintf("Color %d fires  ·  %s contested", l.scene.ActiveColor, count.Of(int64(len(l.scene.Contested())), "cell"))
	}
	l.tab.page.SetFacts(facts)
}

func (l *lab) setFormula(f hex.Formula) {
	l.scene.Formula, l.scene.ActiveColor = f, min(l.scene.ActiveColor, f.Colors-1)
	l.tab.stateFile.SaveSoon()
	l.shown()
}

func (l *lab) colorAfter(steps int) int {
	if l.scene.ActiveColor == hexpicture.AllColors {
		return 0
	}
	return (l.scene.ActiveColor + steps + l.scene.Formula.Colors) % l.scene.Formula.Colors
}

func (l *lab) fireAndPause(color int) {
	l.setRunning(false)
	l.scene.ActiveColor = color
	l.shown()
}

// setRunning fires the colors in turn, for as long as the lab is on show.
func (l *lab) setRunning(on bool) {
	on = on && l.tab.showing(inLab)
	l.playback.ShowMoving(on)
	if !on {
		l.timer = nil
		return
	}
	l.scene.ActiveColor = l.colorAfter(1)
	l.shown()
	var timer *time.Timer
	timer = time.AfterFunc(time.Duration(float64(time.Second)/l.playback.Speed()), func() {
		l.tab.page.Tasks.Post(func() {
			if l.timer == timer {
				l.setRunning(true)
			}
		})
	})
	l.timer = timer
}

func (l *lab) Whole() *grid.Region             { return hexpicture.LabExtent() }
func (l *lab) CellAt(x, y float64) image.Point { return cellAt(x, y) }
func (l *lab) CameraMoved()                    {}

func (l *lab) Paint(view grid.View) {
	scene := l.scene
	scene.Density, scene.Pointer = l.camera.Density(), pointed(l.camera)
	if scene.Pointer != nil && !hexpicture.InLab(*scene.Pointer) {
		scene.Pointer = nil
	}
	l.camera.Paint(func(dst *image.RGBA) { l.painter.PaintLab(dst, view.Mapping(dst.Rect.Size()), scene) })
}

func (l *lab) Describe(x, y float64) (heading string, lines []string) {
	at, f := hexpicture.CellAt(x, y), l.scene.Formula
	if !hexpicture.InLab(at) {
		return "", nil
	}
	summary := "No cell of its color can touch any of them"
	if n := len(l.scene.Rivals(at)); n > 0 {
		summary = count.Of(int64(n), "other cell") + " of its color could touch one of them"
	}
	return fmt.Sprintf("Column %d, row %d: color %d", at.Col, at.Row, f.Color(at)), []string{"It may touch the seven cells in the blue outline", summary}
}
