package edit

import (
	"errors"
	"slices"

	"truce/armies"
	"truce/armies/exact"
)

// moveCuts is Move for a camp on cuts.
func (g *Drag) moveCuts(by exact.Point) (DragResult, error) {
	walls := make([]exact.Octagon, len(g.plots))
	for _, d := range exact.Directions() {
		for i, lines := range g.shift(d, by) {
			walls[i][d] = lines
		}
	}
	r := DragResult{Layout: g.start}
	r.Layout.Armies = slices.Clone(g.start.Armies)
	for i := range r.Layout.Armies {
		r.Layout.Armies[i].Camps = nil
	}
	for i := range g.plots {
		p := &g.plots[i]
		camps := &r.Layout.Armies[p.army].Camps
		camp := p.within(walls[i])
		if p == g.held {
			if camp == nil {
				return r, errors.New("the camp would have no area")
			}
			r.Handle = g.follow(camp, len(*camps), by)
		}
		if camp != nil {
			*camps = append(*camps, camp)
		}
	}
	return r, nil
}

// within returns the camp that some walls make, which is the plot's own if they change nothing.
func (p *plot) within(walls exact.Octagon) armies.Camp {
	for _, d := range exact.Directions() {
		for side := range 2 {
			outward := end(&walls[d], side).Cmp(*end(&p.bounds[d], side)) * (2*side - 1)
			if outward < 0 || outward > 0 && p.hard[d][side] {
				return walls.Polygon()
			}
		}
	}
	return p.polygon
}

// heldLines returns the held camp's walls in one direction, after a displacement. The edges that
// are held are carried along, and the other walls are pushed if they are in the way.
func (g *Drag) heldLines(d exact.Direction, by exact.Point) exact.Span {
	lines := g.held.walls[d]
	cut, isCut := g.cut()
	for side := range 2 {
		wall := end(&lines, side)
		onWall := func(p exact.Point) bool { return exact.Equal(d.Of(p), *wall) }
		if g.held.hard[d][side] && slices.ContainsFunc(g.points, onWall) && (!isCut || cut.Direction == d) {
			*wall = wall.Add(d.Of(by))
		}
	}
	if !isCut {
		for _, p := range g.points {
			lines = lines.Including(d.Of(p.Add(by)))
		}
	}
	return lines
}

// shift returns every plot's walls in one direction. Walls on the same cut as one of the held
// camp's go with it, and whoever gains lines takes them from any enemy.
func (g *Drag) shift(d exact.Direction, by exact.Point) []exact.Span {
	before, after := g.held.walls[d], g.heldLines(d, by)
	lines := make([]exact.Span, len(g.plots))
	var gainers []int
	for i := range g.plots {
		p := &g.plots[i]
		if lines[i] = p.walls[d]; p == g.held {
			lines[i], gainers = after, slices.Insert(gainers, 0, i)
			continue
		} else if !p.onCuts {
			continue
		}
		for side := range 2 {
			for heldSide := range 2 {
				if exact.Equal(*end(&p.walls[d], side), *end(&before, heldSide)) && (p.army == g.held.army) == (side == heldSide) {
					*end(&lines[i], side) = *end(&after, heldSide)
				}
			}
		}
		if lines[i].Low.Cmp(p.walls[d].Low) < 0 || lines[i].High.Cmp(p.walls[d].High) > 0 {
			lines[i], gainers = lines[i].Common(g.room(p)[d]), append(gainers, i)
		}
	}
	for _, winner := range gainers {
		w := &g.plots[winner]
		for i := range g.plots {
			if p := &g.plots[i]; p.army != w.army && p.onCuts && p != g.held {
				keepClear(&lines[i], p.bounds[d], w.bounds[d], lines[winner])
			}
		}
	}
	return lines
}

// follow finds what is held in the camp's new shape, or else holds the whole camp.
func (g *Drag) follow(camp armies.Camp, index int, by exact.Point) Handle {
	h := Handle{Part: g.handle.Part, Army: g.handle.Army, Camp: index}
	moved := g.points[0].Add(by)
	cut, isCut := g.cut()
	for h.Index = range camp {
		from, to := exact.Edge(camp, h.Index)
		if d := cut.Direction; isCut && exact.Equal(d.Of(from), d.Of(moved)) && exact.Equal(d.Of(to), d.Of(moved)) || h.Part == Vertex && from.Equal(moved) {
			return h
		}
	}
	return Handle{Part: Camp, Army: h.Army, Camp: index}
}
