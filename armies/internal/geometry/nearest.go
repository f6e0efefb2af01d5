package geometry

import (
	"slices"

	"truce/armies/exact"
)

// Nearest returns the point of an octagon that is nearest to p. The octagon must hold the
// origin, but may be as thin as a line or a point.
func Nearest(o exact.Octagon, p exact.Point) exact.Point {
	if Holds(o, p) {
		return p
	}
	var best exact.Point
	consider := func(q exact.Point) {
		if Holds(o, q) && lengthSquared(q.Sub(p)).Cmp(lengthSquared(best.Sub(p))) < 0 {
			best = q
		}
	}
	var sides []exact.Line
	for _, d := range exact.Directions() {
		for _, side := range []exact.Line{{Direction: d, At: o[d].Low}, {Direction: d, At: o[d].High}} {
			consider(side.Nearest(p))
			for _, other := range sides[:2*d] {
				consider(exact.Meet(side, other))
			}
			sides = append(sides, side)
		}
	}
	return best
}

func lengthSquared(p exact.Point) exact.Number { return p.X.Mul(p.X).Add(p.Y.Mul(p.Y)) }

// Holds reports whether a point is in the octagon or on its border.
func Holds(o exact.Octagon, p exact.Point) bool {
	return !slices.ContainsFunc(exact.Directions(), func(d exact.Direction) bool { return !o[d].Holds(d.Of(p)) })
}
