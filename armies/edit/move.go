package edit

import (
	"slices"

	"truce/armies/exact"
	"truce/armies/internal/geometry"
)

// typedGrid is the precision with which an exact move stops at an army's last ground.
const typedGrid = 1000

// Move goes as near to a displacement as is allowed.
func (drag *Drag) Move(by exact.Point) DragResult {
	drag = drag.dragFor(by.X.Float(), by.Y.Float())
	return drag.move(drag.offset.Add(by), typedGrid)
}

// Follow is Move for a movement of the pointer, in the square's coordinates. It uses as few digits as
// the size of a pixel needs. With snap, it snaps to the lines on which the drag began, to those of
// other camps, and to simple fractions.
func (drag *Drag) Follow(right, up, pixel float64, snap bool) DragResult {
	drag = drag.dragFor(right, up)
	s := snapper{pixel: pixel, anchor: drag.points[0]}
	if snap {
		drag.addSnapLines(&s)
	}
	by, guides := s.displacement(right+drag.offset.X.Float(), up+drag.offset.Y.Float())
	r := drag.move(by, Grid(pixel))
	if r.Obstacle.Reason == NotStopped && !drag.holdsLine() {
		r.Guides = guides
	}
	return r
}

func (drag *Drag) move(wanted exact.Point, grid int64) DragResult {
	if drag.holdsLine() {
		wanted = drag.alongLock(wanted)
	}
	limited := geometry.Nearest(drag.allowed, wanted)
	by, why := limited, refusal{}
	if !limited.Equal(exact.Point{}) {
		why = drag.check(limited, 0)
	}
	if why.reason != NotStopped {
		by, why = drag.nearestAllowed(limited, why, grid)
	}

	camps, held := drag.campsAfter(by)
	if missed := drag.checkExactly(camps, held); missed.reason != NotStopped {
		by, why = exact.Point{}, missed
		camps, held = drag.campsAfter(by)
	}
	r := DragResult{Layout: withAllCamps(drag.start, camps), Handle: drag.handleAfter(by, camps, held), drag: drag, by: by}
	if why.reason != NotStopped {
		r.Obstacle = drag.explain(why, by, camps, grid)
	} else if !limited.Equal(wanted) {
		r.Obstacle = drag.explainLimit(wanted, limited)
	}
	if drag.holdsLine() {
		r.Guides = []exact.Line{drag.lineAfter(by)}
	}
	return r
}

func (drag *Drag) lineAfter(by exact.Point) exact.Line {
	d := drag.line.Direction
	return exact.Line{Direction: d, At: drag.line.At.Add(d.Of(by))}
}

// campsAfter returns all camps after a displacement, and the index of the first mover among them, or −1 if it is gone.
func (drag *Drag) campsAfter(by exact.Point) (camps []*boundedCamp, held int) {
	if by.Equal(exact.Point{}) {
		return drag.camps, slices.Index(drag.camps, drag.movers[0].boundedCamp)
	}
	held = -1
	moved := make([]*boundedCamp, len(drag.movers)) // nil for one that has no area left
	for i, m := range drag.movers {
		if polygon := m.polygonAfter(by); polygon != nil {
			moved[i] = newBoundedCamp(m.army, polygon)
		}
	}
	for _, c := range drag.camps {
		i := drag.moverIndex(c)
		if i >= 0 {
			c = moved[i]
		}
		var parts []*boundedCamp
		if c != nil {
			parts = c.partsOff(drag.newlyAttacked(c.army, moved))
		}
		if i == 0 && len(parts) > 0 {
			held = len(camps)
		}
		camps = append(camps, parts...)
	}
	if drag.keepsPeace && drag.handle.Part != Cut {
		camps = takeFreedLines(camps, drag.freedWalls(moved))
	}
	return camps, held
}

// newlyAttacked returns the lines that an army must give up: those that the enemies among the movers
// have gained. Two movers of different armies thus give way to each other.
func (drag *Drag) newlyAttacked(army int, moved []*boundedCamp) (lines geometry.Lines) {
	if !drag.keepsPeace {
		return lines
	}
	for _, d := range exact.Directions() {
		var gained []exact.Span
		for i, m := range drag.movers {
			if m.army != army && moved[i] != nil {
				gained = append(gained, geometry.Spans{m.bounds[d]}.Gaps(moved[i].bounds[d])...)
			}
		}
		lines[d] = geometry.Merge(gained)
	}
	return lines
}

// freedWalls returns the held walls that have moved inward.
func (drag *Drag) freedWalls(moved []*boundedCamp) (freed []freedWall) {
	for i, m := range drag.movers {
		for _, g := range m.grips {
			for _, w := range g.walls {
				if at := *w.in(&m.bounds); moved[i] != nil && w.isBeyond(at, *w.in(&moved[i].bounds)) {
					freed = append(freed, freedWall{w, m.army, at})
				}
			}
		}
	}
	return freed
}

// handleAfter finds the held part among the camps after a displacement. For an edge that has shrunk
// to a point, it returns that vertex.
func (drag *Drag) handleAfter(by exact.Point, camps []*boundedCamp, held int) Handle {
	part, isHeld := drag.handle.Part, drag.points[0].Add(by).Equal
	if drag.holdsLine() {
		line := drag.lineAfter(by)
		for i, c := range camps {
			if edge, found := c.edgeAlong(line); found && c.isOctagon && (i == held || part == Cut) {
				return handleOf(camps, i, part, edge)
			}
		}
		if part == Cut {
			return Handle{}
		}
		part, isHeld = Vertex, func(p exact.Point) bool { return exact.Equal(line.Direction.Of(p), line.At) }
	}
	if vertex := slices.IndexFunc(camps[held].polygon, isHeld); vertex >= 0 && part != Camp {
		return handleOf(camps, held, part, vertex)
	}
	return handleOf(camps, held, Camp, 0)
}
