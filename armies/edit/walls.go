// This file works out how camps touch, which a drag needs in order to keep the peace.
//
// A cut is a line at which one army's lines end and an enemy's begin. A camp's walls are the eight
// lines, two in each direction, between which it lies. Where a camp is all that lies between its
// walls, moving a cut moves the walls on both sides of it, and so reshapes both armies' camps.

package edit

import (
	"slices"

	"truce/armies"
	"truce/armies/exact"
)

// The two sides of a span.
const (
	low = iota
	high
)

// end returns the low or the high end of a span.
func end(s *exact.Span, side int) *exact.Number {
	if side == low {
		return &s.Low
	}
	return &s.High
}

// boundedCamp is a camp, and the lines that it takes up.
type boundedCamp struct {
	army, camp int
	polygon    exact.Polygon
	bounds     exact.Octagon // the lines that cross it

	// A camp is on cuts if it is all of its bounds, and they touch an enemy's. It then takes its
	// shape from its walls, and gives way to its neighbors. Any other camp is rigid.
	onCuts bool
	isEdge [4][2]bool    // which sides of bounds are edges, and not just corners
	walls  exact.Octagon // bounds, with the other sides moved out to the cuts around it
}

func boundedCamps(l armies.Layout) []boundedCamp {
	var camps []boundedCamp
	for i, army := range l.Armies {
		for j, camp := range army.Camps {
			camps = append(camps, boundedCamp{army: i, camp: j, polygon: camp, bounds: exact.Around(camp)})
		}
	}
	return camps
}

// findCuts tells which camps of a peaceful layout are on cuts, and sets their walls.
func findCuts(camps []boundedCamp) {
	for i := range camps {
		c := &camps[i]
		c.walls = c.bounds
		c.isEdge = [4][2]bool{}
		sides := 0
		for v := range c.polygon {
			line, ok := exact.LineThrough(exact.Edge(c.polygon, v))
			for side := range 2 {
				if isEdge := &c.isEdge[line.Direction][side]; ok && !*isEdge && exact.Equal(line.At, *end(&c.bounds[line.Direction], side)) {
					*isEdge = true
					sides++
				}
			}
		}
		c.onCuts = sides == len(c.polygon) && slices.ContainsFunc(camps, c.touches)
	}
	for _, d := range exact.Directions() {
		strips := stripsOf(camps, d)
		for i, s := range strips {
			for side := range 2 {
				cut := cutBeside(strips, i, side, d)
				for _, c := range s.camps {
					if !c.fixed(d, side) {
						*end(&c.walls[d], side) = cut
					}
				}
			}
		}
	}
}

func (c *boundedCamp) touches(other boundedCamp) bool {
	return c.army != other.army && slices.ContainsFunc(exact.Directions(), func(d exact.Direction) bool {
		return exact.Equal(c.bounds[d].High, other.bounds[d].Low) || exact.Equal(c.bounds[d].Low, other.bounds[d].High)
	})
}

// fixed reports whether moving a wall outward would change the camp, or is not allowed.
func (c *boundedCamp) fixed(d exact.Direction, side int) bool { return !c.onCuts || c.isEdge[d][side] }

// strip is camps of one army that follow each other along a direction, with no enemy between.
type strip struct {
	army  int
	lines exact.Span
	camps []*boundedCamp
}

func stripsOf(camps []boundedCamp, d exact.Direction) []strip {
	order := make([]*boundedCamp, len(camps))
	for i := range camps {
		order[i] = &camps[i]
	}
	slices.SortFunc(order, func(a, b *boundedCamp) int { return a.bounds[d].Low.Cmp(b.bounds[d].Low) })
	var strips []strip
	for _, c := range order {
		if len(strips) == 0 || strips[len(strips)-1].army != c.army {
			strips = append(strips, strip{army: c.army, lines: c.bounds[d]})
		}
		last := &strips[len(strips)-1]
		last.lines = last.lines.Including(c.bounds[d].High)
		last.camps = append(last.camps, c)
	}
	return strips
}

// ends returns one end of the strip, and whether a camp's wall is fixed there.
func (s strip) ends(d exact.Direction, side int) (at exact.Number, fixed bool) {
	at = *end(&s.lines, side)
	return at, slices.ContainsFunc(s.camps, func(c *boundedCamp) bool { return c.fixed(d, side) && exact.Equal(at, *end(&c.bounds[d], side)) })
}

// cutBeside returns where a strip's lines end on one side: at its own fixed wall, or else at its
// neighbor's, or else halfway to that neighbor.
func cutBeside(strips []strip, i, side int, d exact.Direction) exact.Number {
	own, fixed := strips[i].ends(d, side)
	neighbor := i - 1 + 2*side
	if fixed {
		return own
	} else if neighbor < 0 || neighbor == len(strips) {
		border := exact.UnitSquare()[d]
		return *end(&border, side)
	}
	other, fixed := strips[neighbor].ends(d, 1-side)
	if fixed {
		return other
	}
	return exact.Mean(own, other)
}
