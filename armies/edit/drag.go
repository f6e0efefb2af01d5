package edit

import (
	"slices"

	"truce/armies"
	"truce/armies/exact"
	"truce/armies/internal/attack"
	"truce/armies/internal/geometry"
)

// Drag is a vertex, an edge or a camp being moved. Every position is worked out from the start,
// so going back restores whatever has given way.
type Drag struct {
	// AtWar says that the peace was to be kept, but there is none, so the drag is free.
	AtWar bool

	start  armies.Layout
	handle Handle
	points []exact.Point // those that the handle holds
	plots  []plot
	held   *plot
	leeway exact.Octagon // the displacements that are allowed
}

// NewDrag takes hold of a vertex, an edge or a camp.
//
// If it is to keep the peace, a camp on cuts moves those cuts and its neighbors give way, while
// any other camp changes alone. Both stop where they would attack a camp that does not give way.
func NewDrag(l armies.Layout, h Handle, keepPeace bool) *Drag {
	g := &Drag{start: l, handle: h, points: h.Points(l), plots: plotsOf(l)}
	g.held = &g.plots[slices.IndexFunc(g.plots, func(p plot) bool { return p.army == h.Army && p.camp == h.Camp })]
	g.AtWar = keepPeace && attack.LinesOf(l).AtWar()
	room := exact.UnitSquare()
	if keepPeace && !g.AtWar {
		findCuts(g.plots)
		room = g.room(g.held)
	}
	for d, lines := range exact.Around(g.points) {
		g.leeway[d] = exact.Span{Low: room[d].Low.Sub(lines.Low), High: room[d].High.Sub(lines.High)}
	}
	return g
}

// room returns the lines that a camp may spread over before it meets one that will not give way.
func (g *Drag) room(p *plot) exact.Octagon {
	room := exact.UnitSquare()
	for _, other := range g.plots {
		if other.army == p.army || p.onCuts && other.onCuts {
			continue
		}
		for _, d := range exact.Directions() {
			keepClear(&room[d], p.bounds[d], other.bounds[d], other.bounds[d])
		}
	}
	return room
}

// keepClear cuts lines short of an obstacle. It keeps the side on which own lies of theirs.
func keepClear(lines *exact.Span, own, theirs, obstacle exact.Span) {
	if own.Low.Cmp(theirs.Low) < 0 {
		lines.High = exact.Min(lines.High, obstacle.Low)
	} else {
		lines.Low = exact.Max(lines.Low, obstacle.High)
	}
}

// cut returns the line of the edge that is held, if that is on a cut.
func (g *Drag) cut() (exact.Line, bool) {
	if g.handle.Part != Edge || !g.held.onCuts {
		return exact.Line{}, false
	}
	return exact.LineThrough(g.points[0], g.points[1])
}

// DragResult is where a drag has come to.
type DragResult struct {
	Layout  armies.Layout
	Handle  Handle // what was taken hold of, which may have a new index
	Stopped bool   // it met an enemy's lines or the border, and did not go all the way
}

// Move goes as far toward a displacement as is allowed. It fails if the camp would cross itself
// or have no area.
func (g *Drag) Move(wanted exact.Point) (r DragResult, err error) {
	var by exact.Point
	if line, ok := g.cut(); ok { // a cut moves only sideways
		d, leeway := line.Direction, g.leeway[line.Direction]
		sideways := func(by exact.Number) exact.Point { return exact.Line{Direction: d, At: by}.Nearest(exact.Point{}) }
		wanted, by = sideways(d.Of(wanted)), sideways(exact.Max(leeway.Low, exact.Min(leeway.High, d.Of(wanted))))
	} else {
		by = geometry.Nearest(g.leeway, wanted)
	}
	if g.held.onCuts {
		r, err = g.moveCuts(by)
	} else {
		r, err = g.moveAlone(by)
	}
	r.Stopped = !by.Equal(wanted)
	return r, err
}

func (g *Drag) moveAlone(by exact.Point) (DragResult, error) {
	camp := slices.Clone(g.held.polygon)
	for i, p := range g.points {
		camp[(g.handle.Index+i)%len(camp)] = p.Add(by)
	}
	return DragResult{Layout: g.handle.replacing(g.start, camp), Handle: g.handle}, geometry.CheckSimple(camp)
}
