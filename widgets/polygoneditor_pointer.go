package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"truce/armies"
	"truce/armies/edit"
	"truce/armies/exact"
	"truce/internal/figure"
)

// DragState is where a drag in a PolygonEditor has come to.
type DragState struct {
	Layout armies.Layout
	Handle edit.Handle // the part that is dragged
	AtWar  bool        // KeepPeace is set but has no effect, since the armies attacked each other at the start
}

// polygonDrag is a part of the layout on which the button is held.
type polygonDrag struct {
	*edit.Drag
	startLayout    armies.Layout
	startHandle    edit.Handle
	startX, startY float64 // the pointer, in the square's coordinates
	moving         bool    // false until the pointer leaves the start, so that a click moves nothing
	guides         []exact.Line
}

// backgroundPress is the state of a press that hit no part of the layout.
type backgroundPress int

const (
	notPressed backgroundPress = iota
	clicking                   // a release clears the selection
	panning
)

// Dragging reports whether the button is held on a part of the layout.
func (e *PolygonEditor) Dragging() bool { return e.drag != nil }

// FinishDrag ends a drag in progress as if the button had been released.
func (e *PolygonEditor) FinishDrag() {
	d := e.drag
	if d == nil {
		return
	}
	e.drag = nil
	if d.moving {
		notify(e.OnDragEnded, DragState{Layout: e.layout, Handle: e.selected, AtWar: d.AtWar})
		e.repaint() // without the guides
	}
}

// CancelDrag drops a drag in progress, and shows the layout and the selection as they were at its start.
func (e *PolygonEditor) CancelDrag() {
	if d := e.drag; d != nil {
		e.SetLayout(d.startLayout, d.startHandle)
	}
}

func (e *PolygonEditor) pick(at figure.Point) edit.Handle {
	const reach = 9 // how near a vertex the pointer must be, in units of the window
	return e.view.Pick(e.layout, at, reach*e.viewport.Density(), e.selected)
}

func (e *PolygonEditor) pressed(pixel image.Point, twice bool) {
	e.FinishDrag()
	// A text field may edit the layout as it loses the focus, so this comes before the picking.
	if c := fyne.CurrentApp().Driver().CanvasForObject(e); c != nil {
		c.Unfocus()
	}
	at := pixelCenter(pixel)
	h := e.pick(at)
	x, y := e.view.At(at)
	insideSquare := min(x, y) > 0 && max(x, y) < 1
	switch {
	case twice && h.Part == edit.Edge && e.OnEdgeDoubleTapped != nil:
		e.OnEdgeDoubleTapped(h, e.view.Along(e.layout, h, at))
	case twice && h.Part == edit.Nothing && insideSquare && e.OnBackgroundDoubleTapped != nil:
		e.OnBackgroundDoubleTapped(x, y)
	case h.Part == edit.Nothing:
		notify(e.OnPressed, h)
		e.background = clicking
	default:
		notify(e.OnPressed, h)
		e.userSelected(h)
		e.startDrag(x, y)
	}
}

func (e *PolygonEditor) userSelected(h edit.Handle) {
	e.SetSelected(h)
	notify(e.OnSelected, e.selected)
}

// startDrag takes hold of the selection, which a callback may just have changed.
func (e *PolygonEditor) startDrag(x, y float64) {
	if e.selected.Part < edit.Camp {
		return
	}
	e.drag = &polygonDrag{
		Drag:        edit.NewDrag(e.layout, e.selected, e.KeepPeace),
		startLayout: e.layout, startHandle: e.selected, startX: x, startY: y,
	}
}

func (e *PolygonEditor) released() {
	e.FinishDrag()
	if e.background == clicking {
		e.userSelected(edit.Handle{})
	}
	e.background = notPressed
}

func (e *PolygonEditor) panned(right, down float64) {
	switch {
	case e.drag != nil:
		e.drag.moving = true
	case e.background != notPressed:
		e.background = panning
		e.setView(e.view.Pan(figure.Pt(right, down)))
	}
}

func (e *PolygonEditor) pointed(pixel image.Point, inside bool) {
	switch {
	case e.drag == nil && inside:
		e.hover(e.pick(pixelCenter(pixel)))
	case e.drag == nil:
		e.hover(edit.Handle{})
	case e.drag.moving && inside:
		e.dragTo(pixelCenter(pixel))
	}
}

func (e *PolygonEditor) hover(h edit.Handle) {
	e.viewport.Pointer = desktop.DefaultCursor
	if h.Part != edit.Nothing {
		e.viewport.Pointer = desktop.PointerCursor
	}
	if h != e.hovered {
		e.setHovered(h)
		e.repaint()
	}
}

func (e *PolygonEditor) setHovered(h edit.Handle) {
	if h != e.hovered {
		e.hovered = h
		notify(e.OnHovered, h)
	}
}

func (e *PolygonEditor) dragTo(at figure.Point) {
	d := e.drag
	x, y := e.view.At(at)
	by, guides := d.Displacement(x-d.startX, y-d.startY, e.Resolution(), e.Snap)
	result, err := d.Move(by)
	if err != nil {
		notify(e.OnDragRefused, err)
		return
	}
	d.guides = guides
	if result.Stopped {
		d.guides = nil
	}
	e.show(result.Layout, result.Handle)
	notify(e.OnDragged, DragState{Layout: e.layout, Handle: e.selected, AtWar: d.AtWar})
}
