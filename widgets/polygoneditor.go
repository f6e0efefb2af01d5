package widgets

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"truce/armies"
	"truce/armies/diagram"
	"truce/armies/edit"
	"truce/internal/figure"
)

// AttackLines says whose lines of attack a PolygonEditor shows.
type AttackLines int

// The choices of lines of attack.
const (
	NoAttackLines AttackLines = iota
	SelectedAttackLines
	AllAttackLines
)

// PolygonEditor shows a layout of armies, in which the user selects and drags vertices, edges and
// whole camps. Dragging the background pans, and scrolling zooms.
//
// Only the user's gestures and FinishDrag call the callbacks, any of which may be nil. The one
// exception is that SetLayout clears what is hovered.
type PolygonEditor struct {
	widget.BaseWidget
	KeepPeace   bool        // neighbors give way to a drag, and it stops before an attack
	Snap        bool        // a drag snaps to simple fractions and to other camps' lines
	AttackLines AttackLines // call Refresh after changing it

	// These are given the zero Handle for the background. OnPressed comes before OnSelected.
	OnHovered, OnPressed, OnSelected func(edit.Handle)

	OnDragged     func(DragState) // after each move
	OnDragRefused func(error)     // after a move that would make a camp cross itself or have no area
	OnDragEnded   func(DragState) // once for each drag; call SetLayout to reject the result

	// Double clicks change nothing by themselves. along is how far along the edge the click was,
	// from 0 to 1, and x and y are inside the unit square.
	OnEdgeDoubleTapped       func(edge edit.Handle, along float64)
	OnBackgroundDoubleTapped func(x, y float64)

	viewport *Viewport
	painter  diagram.Painter // used only by the viewport's painting goroutine
	view     diagram.View
	fitted   bool // the view shows the whole square, and follows the widget's size

	layout            armies.Layout
	selected, hovered edit.Handle
	drag              *polygonDrag // nil unless a part is held
	background        backgroundPress
}

// NewPolygonEditor returns an editor with an empty layout. post is as for NewViewport.
func NewPolygonEditor(post func(func())) *PolygonEditor {
	e := &PolygonEditor{viewport: NewViewport(post), fitted: true}
	e.view = e.wholeSquare()
	e.viewport.OnResized = e.repaint
	e.viewport.OnPressed = e.pressed
	e.viewport.OnReleased = e.released
	e.viewport.OnPanned = e.panned
	e.viewport.OnPointed = e.pointed
	e.viewport.OnZoomed = e.zoomAt
	e.ExtendBaseWidget(e)
	return e
}

// CreateRenderer implements fyne.Widget.
func (e *PolygonEditor) CreateRenderer() fyne.WidgetRenderer {
	return polygonEditorRenderer{widget.NewSimpleRenderer(e.viewport), e}
}

type polygonEditorRenderer struct {
	fyne.WidgetRenderer
	editor *PolygonEditor
}

func (r polygonEditorRenderer) Refresh() { r.editor.repaint() }

// Layout returns the layout that is shown, which follows a drag in progress.
func (e *PolygonEditor) Layout() armies.Layout { return e.layout }

// SetLayout shows a valid layout, and drops any drag in progress. The layout is painted on another
// goroutine, so its slices must not be changed afterward.
func (e *PolygonEditor) SetLayout(l armies.Layout, selected edit.Handle) {
	e.drag = nil
	e.show(l, selected)
}

func (e *PolygonEditor) show(l armies.Layout, selected edit.Handle) {
	e.layout = l
	e.selected = selected.Within(l)
	e.setHovered(edit.Handle{}) // what was under the pointer may have moved
	e.repaint()
}

// Selected returns the selected part of the layout.
func (e *PolygonEditor) Selected() edit.Handle { return e.selected }

// SetSelected selects a part of the layout, or nothing for the zero Handle.
func (e *PolygonEditor) SetSelected(h edit.Handle) {
	if h = h.Within(e.layout); h != e.selected {
		e.selected = h
		e.repaint()
	}
}

// ArmiesWithLines returns the indexes of the armies whose lines of attack are shown.
func (e *PolygonEditor) ArmiesWithLines() []int {
	var shown []int
	for army := range e.layout.Armies {
		if e.AttackLines == AllAttackLines || e.AttackLines == SelectedAttackLines && e.selected.InArmy(army) {
			shown = append(shown, army)
		}
	}
	return shown
}

// Fit shows the whole square, and keeps doing so at any size until the next pan or zoom.
func (e *PolygonEditor) Fit() {
	e.fitted = true
	e.repaint()
}

// Pan moves the view in steps of a tenth of its height.
func (e *PolygonEditor) Pan(right, up int) {
	step := float64(e.viewport.Pixels().Y / 10)
	e.setView(e.view.Pan(figure.Pt(-float64(right)*step, float64(up)*step)))
}

// Zoom zooms in by some notches of the mouse wheel, or out for a negative number. The selected
// vertex stays in place if it is in view, and otherwise the middle does.
func (e *PolygonEditor) Zoom(notches int) {
	bounds := image.Rectangle{Max: e.viewport.Pixels()}
	at := bounds.Max.Div(2)
	if e.selected.Part == edit.Vertex {
		p := e.view.Pixel(e.selected.Points(e.layout)[0])
		if vertex := image.Pt(int(p.X), int(p.Y)); vertex.In(bounds) {
			at = vertex
		}
	}
	e.zoomAt(notches, at)
}

// Resolution returns how much of the square's side one unit of the window covers at this zoom.
func (e *PolygonEditor) Resolution() float64 { return e.viewport.Density() / e.view.Side }

func (e *PolygonEditor) zoomAt(notches int, at image.Point) {
	const perNotch, minZoom, maxZoom = 1.25, 0.5, 1e7
	whole := e.wholeSquare().Side
	side := min(max(e.view.Side*math.Pow(perNotch, float64(notches)), whole*minZoom), whole*maxZoom)
	e.setView(e.view.Zoom(side/e.view.Side, pixelCenter(at)))
}

func (e *PolygonEditor) wholeSquare() diagram.View {
	return diagram.Fit(e.viewport.Pixels(), e.viewport.Density())
}

func (e *PolygonEditor) setView(v diagram.View) {
	e.view = v
	e.fitted = false
	e.repaint()
}

func (e *PolygonEditor) repaint() {
	if e.fitted {
		e.view = e.wholeSquare()
	}
	marks := diagram.Marks{Density: e.viewport.Density(), AttackLines: e.ArmiesWithLines(), Selected: e.selected, Hovered: e.hovered}
	if e.drag != nil {
		marks.Guides = e.drag.guides
	}
	l, view := e.layout, e.view // copies for the painting goroutine
	e.viewport.Paint(func(dst *image.RGBA) { e.painter.PaintEditor(dst, l, view, marks) })
}

func pixelCenter(at image.Point) figure.Point {
	return figure.Pt(float64(at.X)+0.5, float64(at.Y)+0.5)
}
