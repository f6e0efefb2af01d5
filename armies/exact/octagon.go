package exact

import "slices"

// Octagon is the points whose line of each direction is in that direction's span.
// Some of its eight sides may have no length.
type Octagon [4]Span

var unitSquare = Octagon{{High: one}, {High: one}, {High: two}, {Ratio(-1, 1), one}}

// UnitSquare returns the square from (0, 0) to (1, 1).
func UnitSquare() Octagon { return unitSquare }

// Around returns the least octagon that holds some points: the lines that they attack along.
func Around(points []Point) Octagon {
	var o Octagon
	for _, d := range Directions() {
		o[d] = d.Span(points)
	}
	return o
}

// Span returns the least span of this direction that has the lines through some points.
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
	return !slices.ContainsFunc(Directions(), func(d Direction) bool { return !o[d].overlaps(other[d]) })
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
