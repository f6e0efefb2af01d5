// This file describes a camp by the lines that it takes up.
//
// A camp's walls are the eight lines, two in each direction, between which it lies. Most camps are
// octagons: all of the ground between their walls. Some walls are edges, and the others touch only
// a corner. Moving a wall reshapes an octagon without turning any edge.

package edit

import (
	"truce/armies"
	"truce/armies/exact"
)

// The two sides of a span.
const (
	low = iota
	high
)

// wall names one of a camp's eight walls.
type wall struct {
	direction exact.Direction
	side      int
}

var allWalls = [...]wall{
	{exact.Columns, low},
	{exact.Columns, high},
	{exact.Rows, low},
	{exact.Rows, high},
	{exact.Falling, low},
	{exact.Falling, high},
	{exact.Rising, low},
	{exact.Rising, high},
}

// in returns where an octagon has the wall.
func (w wall) in(o *exact.Octagon) *exact.Number {
	if w.side == low {
		return &o[w.direction].Low
	}
	return &o[w.direction].High
}

func (w wall) lineIn(o *exact.Octagon) exact.Line {
	return exact.Line{Direction: w.direction, At: *w.in(o)}
}

func (w wall) opposite() wall { return wall{w.direction, 1 - w.side} }

// isBeyond reports whether a is farther out than b, on the wall's side.
func (w wall) isBeyond(a, b exact.Number) bool { return a.Cmp(b) == 2*w.side-1 }

// boundedCamp is a camp with its walls.
type boundedCamp struct {
	army      int
	polygon   exact.Polygon
	bounds    exact.Octagon
	edgeOn    [4][2]int // for each wall, 1 + the index of an edge on it, or 0 if it touches only a corner
	isOctagon bool
	estimate  floatShape
}

func newBoundedCamp(army int, polygon exact.Polygon) *boundedCamp {
	c := &boundedCamp{army: army, polygon: polygon, estimate: newFloatShape(floatPolygon(polygon))}
	at := make([]exact.Number, len(polygon))
	wallsWithEdges := 0
	for _, d := range exact.Directions() {
		for i, p := range polygon {
			at[i] = d.Of(p)
		}
		c.bounds[d] = exact.Span{Low: at[0], High: at[0]}
		for _, line := range at {
			c.bounds[d] = c.bounds[d].Including(line)
		}
		for side := range 2 {
			line := *wall{d, side}.in(&c.bounds)
			for i := range at {
				if exact.Equal(at[i], line) && exact.Equal(at[(i+1)%len(at)], line) {
					c.edgeOn[d][side] = 1 + i
					wallsWithEdges++
					break
				}
			}
		}
	}
	c.isOctagon = wallsWithEdges == len(polygon)
	return c
}

// boundedCamps returns all camps of a layout, army by army.
func boundedCamps(l armies.Layout) []*boundedCamp {
	var camps []*boundedCamp
	for i, army := range l.Armies {
		for _, camp := range army.Camps {
			camps = append(camps, newBoundedCamp(i, camp))
		}
	}
	return camps
}

// edgeAlong returns the index of the edge that a wall on a line has, if there is one.
func (c *boundedCamp) edgeAlong(line exact.Line) (index int, found bool) {
	w, isWall := c.wallOn(line)
	return c.edgeOn[w.direction][w.side] - 1, isWall && c.hasEdge(w)
}

func (c *boundedCamp) hasEdge(w wall) bool { return c.edgeOn[w.direction][w.side] > 0 }

// wallOn returns the wall that is on a line, if there is one.
func (c *boundedCamp) wallOn(line exact.Line) (w wall, ok bool) {
	for side := range 2 {
		w = (wall{line.Direction, side})
		if exact.Equal(*w.in(&c.bounds), line.At) {
			return w, true
		}
	}
	return wall{}, false
}

// room returns the walls to which the camp could spread before it meets an enemy's lines. With an
// enemy that is spreading too, it meets halfway.
func (c *boundedCamp) room(camps []*boundedCamp, isSpreading func(*boundedCamp) bool) exact.Octagon {
	room := exact.UnitSquare()
	for _, enemy := range camps {
		if enemy.army == c.army {
			continue
		}
		shares := isSpreading(enemy)
		for _, w := range allWalls {
			own, limit := *w.in(&c.bounds), *w.opposite().in(&enemy.bounds)
			if w.isBeyond(own, limit) {
				continue
			}
			if shares {
				limit = exact.Mean(own, limit)
			}
			if w.isBeyond(*w.in(&room), limit) {
				*w.in(&room) = limit
			}
		}
	}
	return room
}

// edgesWithin returns the walls of an octagon's edges, and in place of its other walls those of its
// room. They bound the same polygon, but let the edges lengthen when one of them moves outward.
func (c *boundedCamp) edgesWithin(room exact.Octagon) exact.Octagon {
	for _, w := range allWalls {
		if c.hasEdge(w) {
			*w.in(&room) = *w.in(&c.bounds)
		}
	}
	return room
}
