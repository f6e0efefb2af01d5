package diagram

import (
	"truce/armies/exact"
	"truce/internal/figure"
)

// Point is a position in pixels: the fields X and Y, both float64, with Y downward.
type Point = figure.Point

// View is where the unit square lies, in pixels.
type View struct {
	Corner Point // the top left one
	Side   float64
}

// Pixel returns where a point of the square is drawn.
func (v View) Pixel(p exact.Point) Point { return v.pixelOf(figure.Pt(p.X.Float(), p.Y.Float())) }

func (v View) pixelOf(coordinates Point) Point {
	return v.Corner.Add(figure.Pt(coordinates.X, 1-coordinates.Y).Times(v.Side))
}

// At returns the coordinates of a pixel.
func (v View) At(p Point) (x, y float64) {
	return (p.X - v.Corner.X) / v.Side, 1 - (p.Y-v.Corner.Y)/v.Side
}

// Pan moves the square by some pixels.
func (v View) Pan(by Point) View { return View{v.Corner.Add(by), v.Side} }

// Zoom magnifies the square about a pixel.
func (v View) Zoom(factor float64, at Point) View {
	return View{at.Add(v.Corner.Sub(at).Times(factor)), v.Side * factor}
}

// Covering returns the view moved as little as it takes for the square to cover that of a view in which it is smaller.
func (v View) Covering(other View) View {
	spare := v.Side - other.Side
	v.Corner.X = min(max(v.Corner.X, other.Corner.X-spare), other.Corner.X)
	v.Corner.Y = min(max(v.Corner.Y, other.Corner.Y-spare), other.Corner.Y)
	return v
}

func (v View) square() figure.Polygon { return figure.Rectangle(v.Corner, figure.Pt(v.Side, v.Side)) }

func (v View) polygon(camp exact.Polygon) figure.Polygon {
	p := make(figure.Polygon, len(camp))
	for i, vertex := range camp {
		p[i] = v.Pixel(vertex)
	}
	return p
}

// band returns the part of a polygon that lies on the lines of a direction from low to high.
func (v View) band(p figure.Polygon, d exact.Direction, low, high float64) figure.Polygon {
	a, b := d.Weights()
	normal := figure.Pt(a, -b)
	origin := v.Pixel(exact.Point{}).Dot(normal)
	return p.Between(normal, origin+low*v.Side, origin+high*v.Side)
}
