// This file drags a camp whose neighbors give way. walls.go explains cuts and walls.

package edit

import (
	"errors"
	"slices"

	"truce/armies"
	"truce/armies/exact"
)

// moveCuts is Move for a camp on cuts.
func (drag *Drag) moveCuts(by exact.Point) (DragResult, error) {
	walls := make([]exact.Octagon, len(drag.camps))
	for _, d := range exact.Directions() {
		for i, lines := range drag.shift(d, by) {
			walls[i][d] = lines
		}
	}
	r := DragResult{Layout: drag.start}
	r.Layout.Armies = slices.Clone(drag.start.Armies)
	for i := range r.Layout.Armies {
		r.Layout.Armies[i].Camps = nil
	}
	for i := range drag.camps {
		c := &drag.camps[i]
		placed := &r.Layout.Armies[c.army].Camps
		camp := c.shapedBy(walls[i])
		if c == drag.dragged {
			if camp == nil {
				return r, errors.New("the camp would have no area")
			}
			r.Handle = drag.follow(camp, len(*placed), by)
		}
		if camp != nil {
			*placed = append(*placed, camp)
		}
	}
	return r, nil
}

// shapedBy returns the polygon between some walls, which is the camp's own if they change nothing.
func (c *boundedCamp) shapedBy(walls exact.Octagon) armies.Camp {
	for _, d := range exact.Directions() {
		for side := range 2 {
			outward := end(&walls[d], side).Cmp(*end(&c.bounds[d], side)) * (2*side - 1)
			if outward < 0 || outward > 0 && c.isEdge[d][side] {
				return walls.Polygon()
			}
		}
	}
	return c.polygon
}

// draggedWalls returns the dragged camp's walls in one direction, after a displacement. The dragged
// edges are carried along, and the other walls are pushed if they are in the way.
func (drag *Drag) draggedWalls(d exact.Direction, by exact.Point) exact.Span {
	lines := drag.dragged.walls[d]
	cut, isCut := drag.cut()
	for side := range 2 {
		wall := end(&lines, side)
		onWall := func(p exact.Point) bool { return exact.Equal(d.Of(p), *wall) }
		if drag.dragged.isEdge[d][side] && slices.ContainsFunc(drag.points, onWall) && (!isCut || cut.Direction == d) {
			*wall = wall.Add(d.Of(by))
		}
	}
	if !isCut {
		for _, p := range drag.points {
			lines = lines.Including(d.Of(p.Add(by)))
		}
	}
	return lines
}

// shift returns every camp's walls in one direction. Walls on the same cut as one of the dragged
// camp's go with it, and a camp that gains lines takes them from any enemy.
func (drag *Drag) shift(d exact.Direction, by exact.Point) []exact.Span {
	before, after := drag.dragged.walls[d], drag.draggedWalls(d, by)
	lines := make([]exact.Span, len(drag.camps))
	var growing []int
	for i := range drag.camps {
		c := &drag.camps[i]
		lines[i] = c.walls[d]
		if c == drag.dragged {
			lines[i] = after
			growing = slices.Insert(growing, 0, i)
			continue
		}
		if !c.onCuts {
			continue
		}
		for side := range 2 {
			for draggedSide := range 2 {
				if exact.Equal(*end(&c.walls[d], side), *end(&before, draggedSide)) && (c.army == drag.dragged.army) == (side == draggedSide) {
					*end(&lines[i], side) = *end(&after, draggedSide)
				}
			}
		}
		if lines[i].Low.Cmp(c.walls[d].Low) < 0 || lines[i].High.Cmp(c.walls[d].High) > 0 {
			lines[i] = lines[i].Common(drag.room(c)[d])
			growing = append(growing, i)
		}
	}
	for _, grower := range growing {
		w := &drag.camps[grower]
		for i := range drag.camps {
			if c := &drag.camps[i]; c.army != w.army && c.onCuts && c != drag.dragged {
				keepClear(&lines[i], c.bounds[d], w.bounds[d], lines[grower])
			}
		}
	}
	return lines
}

// follow returns the handle of the dragged vertex or edge in the camp's new shape. If that part is
// gone, it returns the handle of the whole camp.
func (drag *Drag) follow(camp armies.Camp, index int, by exact.Point) Handle {
	h := Handle{Part: drag.handle.Part, Army: drag.handle.Army, Camp: index}
	moved := drag.points[0].Add(by)
	cut, isCut := drag.cut()
	for h.Index = range camp {
		from, to := exact.Edge(camp, h.Index)
		if d := cut.Direction; isCut && exact.Equal(d.Of(from), d.Of(moved)) && exact.Equal(d.Of(to), d.Of(moved)) || h.Part == Vertex && from.Equal(moved) {
			return h
		}
	}
	return Handle{Part: Camp, Army: h.Army, Camp: index}
}
