package diagram

import (
	"math"
	"slices"

	"truce/internal/exact"
)

// Point is a position in pixels, with y down.
type Point struct{ X, Y float64 }

func (p Point) add(q Point) Point        { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) sub(q Point) Point        { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point    { return Point{p.X * k, p.Y * k} }
func (p Point) dot(q Point) float64      { return p.X*q.X + p.Y*q.Y }
func (p Point) cross(q Point) float64    { return p.X*q.Y - p.Y*q.X }
func (p Point) distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// share returns how far along a segment its nearest point to p is, from 0 to 1.
func (p Point) share(from, to Point) float64 {
	step := to.sub(from)
	return min(max(p.sub(from).dot(step)/max(step.dot(step), math.SmallestNonzeroFloat64), 0), 1)
}

func (p Point) distanceToSegment(from, to Point) float64 {
	return p.distance(from.add(to.sub(from).times(p.share(from, to))))
}

type polygon []Point

func rectangle(corner, size Point) polygon {
	return polygon{corner, corner.add(Point{X: size.X}), corner.add(size), corner.add(Point{Y: size.Y})}
}

func disc(center Point, radius float64) polygon {
	corners := make(polygon, 8+min(int(2*radius), 24))
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = center.add(Point{cos, sin}.times(radius))
	}
	return corners
}

func (p polygon) edge(i int) (from, to Point) { return p[i], p[(i+1)%len(p)] }

// clockwise returns the polygon the way round in which overlapping ones add up, and leave no holes.
func (p polygon) clockwise() polygon {
	area := 0.0
	for i := range p {
		from, to := p.edge(i)
		area += from.sub(p[0]).cross(to.sub(p[0]))
	}
	if area < 0 {
		p = slices.Clone(p)
		slices.Reverse(p)
	}
	return p
}

func (p polygon) bounds() (least, most Point) {
	least, most = p[0], p[0]
	for _, c := range p {
		least, most = Point{min(least.X, c.X), min(least.Y, c.Y)}, Point{max(most.X, c.X), max(most.Y, c.Y)}
	}
	return least, most
}

// between returns the part of the polygon where the product with normal is from low to high. If
// that is several parts, they are joined by bridges without area.
func (p polygon) between(normal Point, low, high float64) polygon {
	return p.below(normal, high).below(normal.times(-1), -low)
}

func (p polygon) below(normal Point, limit float64) polygon {
	var kept polygon
	for i := range p {
		from, to := p.edge(i)
		a, b := from.dot(normal)-limit, to.dot(normal)-limit
		if a <= 0 {
			kept = append(kept, from)
		}
		if (a <= 0) != (b <= 0) {
			kept = append(kept, from.add(to.sub(from).times(a/(a-b))))
		}
	}
	return kept
}

// depth returns how far a point is from the border: positive inside, and negative outside.
func (p polygon) depth(at Point) float64 {
	nearest, side := math.Inf(1), -1.0
	for i := range p {
		from, to := p.edge(i)
		nearest = min(nearest, at.distanceToSegment(from, to))
		if (from.Y > at.Y) != (to.Y > at.Y) && at.X < from.X+(at.Y-from.Y)/(to.Y-from.Y)*(to.X-from.X) {
			side = -side
		}
	}
	return side * nearest
}

// heart returns about the deepest point of a polygon, and its depth.
func (p polygon) heart() (best Point, depth float64) {
	least, most := p.bounds()
	best, step := least.add(most).times(0.5), most.sub(least).times(1.0/6)
	depth = p.depth(best)
	for range 3 {
		center := best
		for i := range 25 {
			at := center.add(Point{step.X * float64(i%5-2), step.Y * float64(i/5-2)})
			if d := p.depth(at); d > depth+math.Abs(depth)/50 {
				best, depth = at, d
			}
		}
		step = step.times(1.0 / 3)
	}
	return best, depth
}

// View is where the unit square lies, in pixels.
type View struct {
	Corner Point // the top left one
	Side   float64
}

// Pixel returns where a point of the square is drawn.
func (v View) Pixel(p exact.Point) Point {
	return v.Corner.add(Point{p.X.Float(), 1 - p.Y.Float()}.times(v.Side))
}

// At returns the coordinates of a pixel.
func (v View) At(p Point) (x, y float64) {
	return (p.X - v.Corner.X) / v.Side, 1 - (p.Y-v.Corner.Y)/v.Side
}

// Pan moves the square by some pixels.
func (v View) Pan(by Point) View { return View{v.Corner.add(by), v.Side} }

// Zoom magnifies the square about a pixel.
func (v View) Zoom(factor float64, at Point) View {
	return View{at.add(v.Corner.sub(at).times(factor)), v.Side * factor}
}

func (v View) square() polygon { return rectangle(v.Corner, Point{v.Side, v.Side}) }

func (v View) polygon(camp exact.Polygon) polygon {
	p := make(polygon, len(camp))
	for i, vertex := range camp {
		p[i] = v.Pixel(vertex)
	}
	return p
}

// band returns the part of a polygon that is on some lines.
func (v View) band(p polygon, d exact.Direction, low, high float64) polygon {
	a, b := d.Weights()
	normal := Point{a, -b}
	origin := v.Pixel(exact.Point{}).dot(normal)
	return p.between(normal, origin+low*v.Side, origin+high*v.Side)
}
