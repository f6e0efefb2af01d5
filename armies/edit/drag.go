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
	// AtWar says that the layout was at war from the start, so keepPeace has no effect.
	AtWar bool

	start   armies.Layout
	handle  Handle
	points  []exact.Point // those that the handle holds
	camps   []boundedCamp
	dragged *boundedCamp
	allowed exact.Octagon // the displacements that are allowed
}

// NewDrag starts to drag a vertex, an edge or a camp of a layout.
//
// With keepPeace, a camp that borders on enemy lines pushes them back, so that its neighbors shrink
// and grow with it, while any other camp changes alone. Both stop where they would attack a camp
// that cannot give way.
func NewDrag(l armies.Layout, h Handle, keepPeace bool) *Drag {
	drag := &Drag{start: l, handle: h, points: h.Points(l), camps: boundedCamps(l)}
	drag.dragged = &drag.camps[slices.IndexFunc(drag.camps, func(c boundedCamp) bool { return c.army == h.Army && c.camp == h.Camp })]
	drag.AtWar = keepPeace && attack.LinesOf(l).AtWar()
	room := exact.UnitSquare()
	if keepPeace && !drag.AtWar {
		findCuts(drag.camps)
		room = drag.room(drag.dragged)
	}
	for d, lines := range exact.Around(drag.points) {
		drag.allowed[d] = exact.Span{Low: room[d].Low.Sub(lines.Low), High: room[d].High.Sub(lines.High)}
	}
	return drag
}

// room returns the lines that a camp may spread over before it meets one that will not give way.
func (drag *Drag) room(c *boundedCamp) exact.Octagon {
	room := exact.UnitSquare()
	for _, other := range drag.camps {
		if other.army == c.army || c.onCuts && other.onCuts {
			continue
		}
		for _, d := range exact.Directions() {
			keepClear(&room[d], c.bounds[d], other.bounds[d], other.bounds[d])
		}
	}
	return room
}

// keepClear shortens lines so that they stay off an obstacle. They keep to the side of it on which
// own lay of theirs at the start of the drag.
func keepClear(lines *exact.Span, own, theirs, obstacle exact.Span) {
	if own.Low.Cmp(theirs.Low) < 0 {
		lines.High = exact.Min(lines.High, obstacle.Low)
	} else {
		lines.Low = exact.Max(lines.Low, obstacle.High)
	}
}

// cut returns the line of the dragged edge, if that is on a cut.
func (drag *Drag) cut() (exact.Line, bool) {
	if drag.handle.Part != Edge || !drag.dragged.onCuts {
		return exact.Line{}, false
	}
	return exact.LineThrough(drag.points[0], drag.points[1])
}

// DragResult is the outcome of a Move.
type DragResult struct {
	Layout  armies.Layout
	Handle  Handle // what is dragged, which may have a new index
	Stopped bool   // it met an enemy's lines or the border, and did not go all the way
}

// Move goes as far toward a displacement as is allowed. It fails if the camp would cross itself
// or have no area.
func (drag *Drag) Move(wanted exact.Point) (r DragResult, err error) {
	var by exact.Point
	if line, ok := drag.cut(); ok { // a cut moves only sideways
		d, allowed := line.Direction, drag.allowed[line.Direction]
		sideways := func(by exact.Number) exact.Point { return exact.Line{Direction: d, At: by}.Nearest(exact.Point{}) }
		wanted, by = sideways(d.Of(wanted)), sideways(exact.Max(allowed.Low, exact.Min(allowed.High, d.Of(wanted))))
	} else {
		by = geometry.Nearest(drag.allowed, wanted)
	}
	if drag.dragged.onCuts {
		r, err = drag.moveCuts(by)
	} else {
		r, err = drag.moveAlone(by)
	}
	r.Stopped = !by.Equal(wanted)
	return r, err
}

func (drag *Drag) moveAlone(by exact.Point) (DragResult, error) {
	camp := slices.Clone(drag.dragged.polygon)
	for i, p := range drag.points {
		camp[(drag.handle.Index+i)%len(camp)] = p.Add(by)
	}
	return DragResult{Layout: drag.handle.replacing(drag.start, camp), Handle: drag.handle}, geometry.CheckSimple(camp)
}
