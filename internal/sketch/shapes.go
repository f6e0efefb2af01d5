package sketch

import (
	"math"
	"slices"

	"truce/internal/figure"
)

// Polar returns the vector of a length at an angle, in radians clockwise from the right.
func Polar(length, angle float64) figure.Point {
	sin, cos := math.Sincos(angle)
	return figure.Pt(length*cos, length*sin)
}

// Direction returns the unit vector from one point toward another, or to the right if they coincide.
func Direction(from, to figure.Point) figure.Point {
	return Polar(1, math.Atan2(to.Y-from.Y, to.X-from.X))
}

// QuarterTurn returns a vector turned clockwise by a right angle.
func QuarterTurn(v figure.Point) figure.Point { return figure.Pt(-v.Y, v.X) }

// Path is a line through two or more points.
type Path []figure.Point

// Arc returns the part of a circle between two angles.
func Arc(center figure.Point, radius, from, to float64) Path {
	const steps = 32
	path := make(Path, steps+1)
	for i := range path {
		path[i] = center.Add(Polar(radius, from+(to-from)*float64(i)/steps))
	}
	return path
}

// Distance returns how far a point is from the path.
func (p Path) Distance(at figure.Point) float64 {
	least := math.Inf(1)
	for i, to := range p[1:] {
		least = min(least, at.DistanceToSegment(p[i], to))
	}
	return least
}

// Arrow returns the polygons of an arrow along the path, with its head at the last point.
func (p Path) Arrow(width, headLength float64) []figure.Polygon {
	tip, shaft := p[len(p)-1], p[:len(p)-1]
	for len(shaft) > 1 && shaft[len(shaft)-1].Distance(tip) < headLength {
		shaft = shaft[:len(shaft)-1]
	}
	back := Direction(tip, shaft[len(shaft)-1]).Times(headLength)
	polygons := []figure.Polygon{figure.Arrowhead(tip.Add(back), tip, headLength, 0.84*headLength)}

	shaft = append(slices.Clone(shaft), tip.Add(back.Times(0.9))) // it ends inside the head
	for i, to := range shaft[1:] {
		from := shaft[i]
		side := QuarterTurn(Direction(from, to)).Times(width / 2)
		polygons = append(polygons, figure.Polygon{from.Sub(side), to.Sub(side), to.Add(side), from.Add(side)})
	}
	return polygons
}
