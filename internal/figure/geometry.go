package figure

import (
	"image"
	"math"
	"slices"
)

// Point is a position in pixels, with y down.
type Point struct{ X, Y float64 }

// Pt is shorthand for a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p−q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled by k.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the scalar product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

func (p Point) round() Point { return Point{math.Round(p.X), math.Round(p.Y)} }

func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Distance returns how far q is.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Toward returns the point at some distance from p in the direction of q, which must be another point.
func (p Point) Toward(q Point, distance float64) Point {
	return p.Add(q.Sub(p).Times(distance / p.Distance(q)))
}

// Share returns how far along a segment its nearest point to p is, from 0 to 1.
func (p Point) Share(from, to Point) float64 {
	step := to.Sub(from)
	return min(max(p.Sub(from).Dot(step)/max(step.Dot(step), math.SmallestNonzeroFloat64), 0), 1)
}

// DistanceToSegment returns how far the nearest point of a segment is.
func (p Point) DistanceToSegment(from, to Point) float64 {
	return p.Distance(from.Add(to.Sub(from).Times(p.Share(from, to))))
}

// Polygon is corners in order.
type Polygon []Point

// Rectangle returns an upright rectangle.
func Rectangle(corner, size Point) Polygon {
	return Polygon{corner, corner.Add(Point{X: size.X}), corner.Add(size), corner.Add(Point{Y: size.Y})}
}

// PixelRectangle returns the outline of some whole pixels.
func PixelRectangle(r image.Rectangle) Polygon {
	return Rectangle(Point{float64(r.Min.X), float64(r.Min.Y)}, Point{float64(r.Dx()), float64(r.Dy())})
}

// Disc returns a polygon that looks round.
func Disc(center Point, radius float64) Polygon {
	corners := make(Polygon, 8+min(int(2*radius), 24))
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = center.Add(Point{cos, sin}.Times(radius))
	}
	return corners
}

// Hexagon returns a regular hexagon that stands on a corner.
func Hexagon(center Point, width float64) Polygon {
	corners := make(Polygon, 6)
	for i := range corners {
		sin, cos := math.Sincos(math.Pi * float64(i) / 3)
		corners[i] = center.Add(Point{sin, -cos}.Times(width / math.Sqrt(3)))
	}
	return corners
}

// Arrowhead returns the head of an arrow that comes from a point: its tip, and then its two barbs.
func Arrowhead(from, tip Point, length, width float64) Polygon {
	along := tip.Sub(from).Times(1 / max(from.Distance(tip), math.SmallestNonzeroFloat32))
	base, across := tip.Sub(along.Times(length)), Point{-along.Y, along.X}.Times(width/2)
	return Polygon{tip, base.Add(across), base.Sub(across)}
}

// Edge returns the ends of the edge from corner i to the next.
func (p Polygon) Edge(i int) (from, to Point) { return p[i], p[(i+1)%len(p)] }

// clockwise returns the polygon with its corners in clockwise order. Polygons that overlap must all
// turn the same way, or the rasterizer leaves a hole where they do.
func (p Polygon) clockwise() Polygon {
	area := 0.0
	for i := range p {
		from, to := p.Edge(i)
		area += from.Sub(p[0]).cross(to.Sub(p[0]))
	}
	if area < 0 {
		p = slices.Clone(p)
		slices.Reverse(p)
	}
	return p
}

func (p Polygon) bounds() (least, most Point) {
	least, most = p[0], p[0]
	for _, c := range p {
		least, most = Point{min(least.X, c.X), min(least.Y, c.Y)}, Point{max(most.X, c.X), max(most.Y, c.Y)}
	}
	return least, most
}

// Between returns the part of the polygon where the product with normal is from low to high. If
// that is several parts, they are joined by bridges without area.
func (p Polygon) Between(normal Point, low, high float64) Polygon {
	return p.below(normal, high).below(normal.Times(-1), -low)
}

// below returns the part of the polygon where the product with normal is at most limit.
func (p Polygon) below(normal Point, limit float64) Polygon {
	var kept Polygon
	for i := range p {
		from, to := p.Edge(i)
		a, b := from.Dot(normal)-limit, to.Dot(normal)-limit
		if a <= 0 {
			kept = append(kept, from)
		}
		if (a <= 0) != (b <= 0) {
			kept = append(kept, from.Add(to.Sub(from).Times(a/(a-b))))
		}
	}
	return kept
}

// Depth returns how far a point is from the border: positive inside, and negative outside.
func (p Polygon) Depth(at Point) float64 {
	nearest, side := math.Inf(1), -1.0
	for i := range p {
		from, to := p.Edge(i)
		nearest = min(nearest, at.DistanceToSegment(from, to))
		if (from.Y > at.Y) != (to.Y > at.Y) && at.X < from.X+(at.Y-from.Y)/(to.Y-from.Y)*(to.X-from.X) {
			side = -side
		}
	}
	return side * nearest
}

// LabelPoint returns a point inside the polygon that is about the farthest from its border, and that distance.
func (p Polygon) LabelPoint() (best Point, depth float64) {
	least, most := p.bounds()
	best, step := least.Add(most).Times(0.5), most.Sub(least).Times(1.0/6)
	depth = p.Depth(best)
	for range 3 {
		center := best
		for i := range 25 {
			at := center.Add(Point{step.X * float64(i%5-2), step.Y * float64(i/5-2)})
			if d := p.Depth(at); d > depth+math.Abs(depth)/50 {
				best, depth = at, d
			}
		}
		step = step.Times(1.0 / 3)
	}
	return best, depth
}
