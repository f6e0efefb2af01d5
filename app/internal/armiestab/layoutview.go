package armiestab

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"truce/armies/diagram"
	"truce/armies/edit"
	"truce/armies/exact"
	"truce/internal/figure"
	"truce/widgets"
)

const (
	zoomStep = 1.25
	maxZoom  = 1e7
	reach    = 9 // how near the pointer must be to a vertex, in units of the window
)

// pressKind is what the pointer's button is doing, besides holding a part of the layout.
type pressKind int

const (
	idle     pressKind = iota
	onGround           // a click there selects nothing, unless it turns into a pan
	panning
)

// fieldView is the camera on the square, and what the pointer does there.
type fieldView struct {
	tab      *Tab
	viewport *widgets.Viewport
	painter  figure.Painter // used only inside the viewport's paint calls

	view    diagram.View
	steered bool // false while the view fits the window
	hovered edit.Handle
	press   pressKind
	favored int // the army that was favored before the first click of a double click
}

func newFieldView(t *Tab) *fieldView {
	f := &fieldView{tab: t, viewport: widgets.NewViewport(t.shell.Tasks.Post)}
	f.viewport.OnResized = f.repaint
	f.viewport.OnPressed, f.viewport.OnReleased = f.pressAt, f.release
	f.viewport.OnPanned, f.viewport.OnPointed, f.viewport.OnZoomed = f.pull, f.point, f.zoom
	return f
}

func pixel(at image.Point) figure.Point {
	return figure.Point{X: float64(at.X) + 0.5, Y: float64(at.Y) + 0.5}
}

func (f *fieldView) whole() diagram.View {
	return diagram.Fit(f.viewport.Pixels(), f.viewport.Density())
}

func (f *fieldView) repaint() {
	if !f.steered {
		f.view = f.whole()
	}
	t := f.tab
	marks := diagram.Marks{Density: f.viewport.Density(), AttackLines: t.toolbar.attackers(), Selected: t.selected, Hovered: f.hovered}
	if t.drag != nil {
		marks.Guides = t.drag.guides
	}
	l, view := t.layout(), f.view
	f.viewport.Paint(func(dst *image.RGBA) { f.painter.Paint(dst, diagram.Editor(l, view, dst.Rect.Size(), marks)) })
}

func (f *fieldView) fit() {
	f.steered = false
	f.repaint()
}

func (f *fieldView) steer(v diagram.View) {
	f.view, f.steered = v, true
	f.repaint()
}

func (f *fieldView) zoom(notches int, at image.Point) {
	whole := f.whole().Side
	side := min(max(f.view.Side*math.Pow(zoomStep, float64(notches)), whole/2), whole*maxZoom)
	f.steer(f.view.Zoom(side/f.view.Side, pixel(at)))
}

// zoomByKey keeps the selected vertex in place, or else the middle of the view.
func (f *fieldView) zoomByKey(notches int) {
	size := f.viewport.Pixels()
	at := size.Div(2)
	if t := f.tab; t.selected.Part == edit.Vertex {
		p := f.view.Pixel(t.selected.Points(t.layout())[0])
		if vertex := image.Pt(int(p.X), int(p.Y)); vertex.In(image.Rectangle{Max: size}) {
			at = vertex
		}
	}
	f.zoom(2*notches, at)
}

func (f *fieldView) pick(at image.Point) edit.Handle {
	return f.view.Pick(f.tab.layout(), pixel(at), reach*f.viewport.Density(), f.tab.selected)
}

func (f *fieldView) pressAt(at image.Point, twice bool) {
	t := f.tab
	t.letGo()
	t.shell.Window.Canvas().Unfocus()
	h := f.pick(at)
	x, y := f.view.At(pixel(at))
	switch {
	case twice && h.Part == edit.Edge:
		t.split(h, exact.Round(min(max(f.view.Along(t.layout(), h, pixel(at)), 0.01), 0.99), 100))
	case twice && h.Part == edit.Nothing && min(x, y) > 0 && max(x, y) < 1:
		t.pitch(edit.AddCampAt(t.layout(), min(f.favored, len(t.layout().Armies)-1), x, y))
	case h.Part == edit.Nothing:
		f.favored, f.press = t.favoredArmy(), onGround
	default:
		t.improver.halt()
		t.choose(h)
		t.takeHold(h, pixel(at))
	}
}

func (f *fieldView) release() {
	if f.tab.letGo(); f.press == onGround {
		f.tab.choose(edit.Handle{})
	}
	f.press = idle
}

func (f *fieldView) pull(right, down float64) {
	if d := f.tab.drag; d != nil {
		d.moving = true
	} else if f.press != idle {
		f.press = panning
		f.steer(f.view.Pan(figure.Point{X: right, Y: down}))
	}
}

func (f *fieldView) point(at image.Point, inside bool) {
	t := f.tab
	if t.drag != nil {
		if t.drag.moving && inside {
			t.dragTo(pixel(at))
		}
		return
	}
	var h edit.Handle
	if inside {
		h = f.pick(at)
	}
	if f.viewport.Pointer = desktop.DefaultCursor; h.Part != edit.Nothing {
		f.viewport.Pointer = desktop.PointerCursor
	}
	if t.shell.Status.SetHint(describeHandle(t.layout(), h)); h != f.hovered {
		f.hovered = h
		f.repaint()
	}
}

// forgetHover is for when the layout has changed under the pointer.
func (f *fieldView) forgetHover() {
	if f.hovered.Part != edit.Nothing {
		f.hovered = edit.Handle{}
		f.tab.shell.Status.SetHint("")
	}
}

// arrow nudges the selection by a round step of about a pixel, or ten with Shift. With nothing
// selected, it pans.
func (f *fieldView) arrow(right, up int64) {
	t := f.tab
	if t.selected.Part < edit.Camp {
		step := float64(f.viewport.Pixels().Y / 10)
		f.steer(f.view.Pan(figure.Point{X: -float64(right) * step, Y: float64(up) * step}))
		return
	}
	steps := edit.Grid(f.viewport.Density() / f.view.Side)
	if keyboard, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok && keyboard.CurrentKeyModifiers()&fyne.KeyModifierShift != 0 {
		steps /= 10
	}
	t.moveSelected(exact.Point{X: exact.Ratio(right, steps), Y: exact.Ratio(up, steps)}, "nudge")
}
