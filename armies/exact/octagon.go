package exact

import "slices"

// Octagon is the points whose line of each direction is in that direction's span.
// Some of its eight sides may have no length.
type Octagon [4]Span

// Square is the unit square.
var Square = Octagon{{Zero, One}, {Zero, One}, {Zero, two}, {Ratio(-1, 1), One}}

// Around returns the least octagon that holds some points: the lines that they attack along.
func Around(points []Point) Octagon {
	var o Octagon
	for _, d := range Directions {
		o[d] = d.Span(points)
	}
	return o
}

func (d Direction) Span(points []Point) Span {
	first := d.Of(points[0])
	s := Span{first, first}
	for _, p := range points[1:] {
		s = s.Including(d.Of(p))
	}
	return s
}

// Overlaps reports whether two octagons' spans overlap in every direction. If not, they share no area.
func (o Octagon) Overlaps(other Octagon) bool {
	return !slices.ContainsFunc(Directions[:], func(d Direction) bool { return !o[d].overlaps(other[d]) })
}

// holds reports whether a point is in the octagon or on its border.
func (o Octagon) holds(p Point) bool {
	return !slices.ContainsFunc(Directions[:], func(d Direction) bool { return !o[d].Holds(d.Of(p)) })
}

// Polygon returns the octagon's corners, counterclockwise, or nil if it has no area.
func (o Octagon) Polygon() Polygon {
	x, y := o[Columns], o[Rows]
	if slices.ContainsFunc(o[:], func(s Span) bool { return s.Low.Cmp(s.High) >= 0 }) {
		return nil
	}
	box := Polygon{{x.Low, y.Low}, {x.High, y.Low}, {x.High, y.High}, {x.Low, y.High}}
	return Clip(Clip(box, Falling, o[Falling]), Rising, o[Rising])
}

// Nearest returns the point of the octagon that is nearest to p. The octagon must hold the
// origin, but may be as thin as a line or a point.
func (o Octagon) Nearest(p Point) Point {
	if o.holds(p) {
		return p
	}
	var best Point
	consider := func(q Point) {
		if o.holds(q) && lengthSquared(q.Sub(p)).Cmp(lengthSquared(best.Sub(p))) < 0 {
			best = q
		}
	}
	var sides []Line
	for _, d := range Directions {
		for _, side := range []Line{{d, o[d].Low}, {d, o[d].High}} {
			consider(side.Nearest(p))
			for _, other := range sides[:2*d] {
				consider(Meet(side, other))
			}
			sides = append(sides, side)
		}
	}
	return best
}

func lengthSquared(p Point) Number { return p.X.Mul(p.X).Add(p.Y.Mul(p.Y)) }
