package exact

import (
	"errors"
	"fmt"
	"slices"
)

// Polygon is corners in order, either way round. The last is joined to the first.
type Polygon = []Point

// Edge returns the ends of the edge that starts at corner i.
func Edge(p Polygon, i int) (from, to Point) { return p[i], p[(i+1)%len(p)] }

// Area returns the area of a simple polygon.
func Area(p Polygon) Number {
	var twice Number
	for i := range p {
		twice = twice.Add(cross(Edge(p, i)))
	}
	return twice.Div(Ratio(int64(2*(twice.Sign()|1)), 1))
}

// Clip returns the part of a convex polygon that is in a span, or nil if that has no area.
func Clip(convex Polygon, d Direction, s Span) Polygon {
	return clipSide(clipSide(convex, Line{d, s.Low}, 1), Line{d, s.High}, -1)
}

// clipSide keeps what is above a line if side is 1, and what is below it if side is −1.
func clipSide(convex Polygon, l Line, side int) Polygon {
	at := make([]Number, len(convex))
	for i, p := range convex {
		at[i] = l.Direction.Of(p)
	}
	if !slices.ContainsFunc(at, func(n Number) bool { return n.Cmp(l.At) == side }) {
		return nil
	}
	var kept Polygon
	for i, p := range convex {
		j := (i + 1) % len(convex)
		if at[i].Cmp(l.At) != -side {
			kept = append(kept, p)
		}
		if at[i].Cmp(l.At)*at[j].Cmp(l.At) < 0 {
			kept = append(kept, Between(p, convex[j], l.At.Sub(at[i]).Div(at[j].Sub(at[i]))))
		}
	}
	return kept
}

// CheckSimple refuses a polygon whose border meets itself. One that passes has an area.
func CheckSimple(p Polygon) error {
	if len(p) < 3 {
		return fmt.Errorf("it has %d different vertices, and needs at least 3", len(p))
	}
	for i := range p {
		if a, b := Edge(p, i); a.Equal(b) {
			return fmt.Errorf("it has the vertex %v twice", a)
		}
	}
	if !slices.ContainsFunc(p, func(c Point) bool { return turn(p[0], p[1], c) != 0 }) {
		return errors.New("its vertices are all on one line")
	}
	for i := range p {
		a, b := Edge(p, i)
		if c := p[(i+2)%len(p)]; onSegment(c, a, b) || onSegment(a, b, c) {
			return fmt.Errorf("its border turns back on itself at %v", b)
		}
		for j := i + 2; j < len(p) && (i > 0 || j < len(p)-1); j++ {
			if c, d := Edge(p, j); boxesMeet(&a, &b, &c, &d) && segmentsMeet(a, b, c, d) {
				return fmt.Errorf("it crosses itself: the edge from %v to %v meets the one from %v to %v", a, b, c, d)
			}
		}
	}
	return nil
}

// boxesMeet is false only for segments that are surely apart.
func boxesMeet(a, b, c, d *Point) bool {
	apart := func(a, b, c, d float64) bool {
		return a < c && a < d && b < c && b < d || a > c && a > d && b > c && b > d
	}
	return !apart(a.X.nearest, b.X.nearest, c.X.nearest, d.X.nearest) && !apart(a.Y.nearest, b.Y.nearest, c.Y.nearest, d.Y.nearest)
}

func onSegment(p, a, b Point) bool {
	return p.X.Cmp(a.X)*p.X.Cmp(b.X) <= 0 && p.Y.Cmp(a.Y)*p.Y.Cmp(b.Y) <= 0 && turn(a, b, p) == 0
}

// segmentsCross reports whether two segments pass through each other, away from their ends.
func segmentsCross(a, b, c, d Point) bool {
	return turn(a, b, c)*turn(a, b, d) < 0 && turn(c, d, a)*turn(c, d, b) < 0
}

func segmentsMeet(a, b, c, d Point) bool {
	return segmentsCross(a, b, c, d) || onSegment(a, c, d) || onSegment(b, c, d) || onSegment(c, a, b) || onSegment(d, a, b)
}
