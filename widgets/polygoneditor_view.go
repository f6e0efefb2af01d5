package widgets

import (
	"image"
	"math"

	"truce/armies/diagram"
	"truce/armies/edit"
	"truce/internal/figure"
)

// Region returns the part of the plane that is in view, or nil while the view is fitted to the square.
func (e *PolygonEditor) Region() *diagram.Region {
	if e.fitted {
		return nil
	}
	var r diagram.Region
	r.Left, r.Top = e.view.At(figure.Point{})
	r.Right, r.Bottom = e.view.At(figure.Pt(float64(e.viewport.Pixels().X), float64(e.viewport.Pixels().Y)))
	return &r
}

// Fit shows the whole square, and keeps doing so at any size until the next zoom.
func (e *PolygonEditor) Fit() {
	e.fitted = true
	e.repaint()
}

// Pan moves the view in steps of a tenth of its height. It does nothing while the whole square is shown.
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
	const perNotch, maxZoom = 1.25, 1e7
	side := min(e.view.Side*math.Pow(perNotch, float64(notches)), e.wholeSquare().Side*maxZoom)
	e.setView(e.view.Zoom(side/e.view.Side, pixelCenter(at)))
}

func (e *PolygonEditor) wholeSquare() diagram.View {
	return diagram.Fit(e.viewport.Pixels(), e.viewport.Density())
}

// setView changes the view, as far as the square still covers the place that it has at Fit.
func (e *PolygonEditor) setView(v diagram.View) {
	whole := e.wholeSquare()
	e.fitted = v.Side < whole.Side+1
	e.view = v.Covering(whole)
	e.repaint()
}

func pixelCenter(at image.Point) figure.Point {
	return figure.Pt(float64(at.X)+0.5, float64(at.Y)+0.5)
}
