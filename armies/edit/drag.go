package edit

import (
	"math"
	"slices"

	"truce/armies"
	"truce/armies/exact"
	"truce/armies/internal/geometry"
	"truce/internal/figure"
)

// Rules says what a drag, or the adding of a camp, keeps.
type Rules struct {
	// KeepPeace makes the other armies give way. It has no effect on a layout that is at war.
	KeepPeace bool
	// Symmetry does the same to the images, where the layout has them.
	Symmetry exact.Symmetry
}

// Drag is a vertex, an edge, a cut or a camp being moved.
//
// What is held follows the pointer, or stops as near to it as an Obstacle allows. No army vanishes.
// Every position is worked out from the start, whatever the way there, so a camp can jump over an
// obstacle, and going back restores whatever has given way.
//
// While the peace is kept, an enemy loses just the ground that is now attacked. A convex camp whose
// edges run along the queen's lines keeps their directions, and where such an edge draws back from a
// cut, the enemy's edge follows it.
type Drag struct {
	start      armies.Layout
	handle     Handle
	rules      Rules
	keepsPeace bool
	offset     exact.Point // how far earlier drags of the same part have gone
	edgeDrag   *Drag       // the earlier drag of an edge that has shrunk to the held vertex, if there is one

	camps  []*boundedCamp
	least  []float64     // the area that each army keeps
	movers []*mover      // the first is the handle's camp, unless a cut is held
	points []exact.Point // those that the handle holds
	line   exact.Line    // the held line, for moveWall

	allowed exact.Octagon   // the displacements that the border, the tips and the symmetry allow
	tips    [2][]exact.Line // for moveWall, what ends the way on each side
	axes    [4]*exact.Line  // the lines to which the symmetry locks the drag
}

// DragResult is where a drag has come to.
type DragResult struct {
	Layout   armies.Layout
	Handle   Handle       // what is held, which may have a new index
	Obstacle Obstacle     // what keeps it from going all the way
	Guides   []exact.Line // the lines that it has snapped to, or the one that is held

	drag *Drag
	by   exact.Point
}

// NewDrag starts to drag a vertex, an edge, a cut or a camp of a valid layout.
func NewDrag(l armies.Layout, h Handle, rules Rules) *Drag {
	drag := &Drag{start: l, handle: h, rules: rules, camps: boundedCamps(l), points: h.Points(l)}
	drag.least = leastAreas(drag.camps, len(l.Armies))
	drag.keepsPeace = (rules.KeepPeace || h.Part == Cut) && !atWar(drag.camps)
	drag.holdHandle()

	for _, d := range exact.Directions() {
		square, held := exact.UnitSquare()[d], d.Span(drag.points)
		drag.allowed[d] = exact.Span{Low: square.Low.Sub(held.Low), High: square.High.Sub(held.High)}
		if drag.holdsLine() {
			drag.allowed[d] = exact.Span{Low: exact.Ratio(-2, 1), High: exact.Ratio(2, 1)} // limitToTips narrows it
		}
	}
	drag.holdImages(rules.Symmetry)
	isImage := func(c *boundedCamp) bool { return rules.Symmetry != exact.Identity && drag.moverIndex(c) >= 0 }
	for _, m := range drag.movers {
		m.walls = m.edgesWithin(m.room(drag.camps, isImage))
	}
	if drag.holdsLine() {
		drag.limitToTips()
	}
	return drag
}

// NextDrag is NewDrag, except that it takes up the drag that gave this result if the same part is
// held again and nothing has changed since. Dragging back then restores what has given way. An edge
// that has shrunk to a vertex comes back when that vertex is pushed inward.
func (r DragResult) NextDrag(l armies.Layout, h Handle, rules Rules) *Drag {
	if r.drag == nil || rules != r.drag.rules || h != r.Handle || !SameCamps(l, r.Layout) {
		return NewDrag(l, h, rules)
	}
	resumed := *r.drag
	resumed.start = withAllCamps(l, resumed.camps) // names and colors may have changed
	resumed.offset, resumed.edgeDrag = r.by, nil
	if h.Part == resumed.handle.Part {
		return &resumed
	}
	drag := NewDrag(l, h, rules)
	if h.Part == Vertex && resumed.holdsLine() {
		drag.edgeDrag = &resumed
	}
	return drag
}

// dragFor returns the drag that a displacement belongs to: this one, or its edgeDrag.
func (drag *Drag) dragFor(right, up float64) *Drag {
	if edge := drag.edgeDrag; edge != nil {
		by, d := figure.Pt(right, up), edge.line.Direction
		inward := -by.Dot(normalOf(d)) * float64(d.Of(edge.offset).Sign())
		if inward > math.Abs(by.Dot(normalOf(across(d)))) {
			return edge
		}
	}
	return drag
}

// KeepsPeace reports whether the other armies give way.
func (drag *Drag) KeepsPeace() bool { return drag.keepsPeace }

func atWar(camps []*boundedCamp) bool {
	for i, c := range camps {
		for _, other := range camps[:i] {
			if other.army != c.army && slices.ContainsFunc(exact.Directions(), func(d exact.Direction) bool {
				shared := c.bounds[d].Common(other.bounds[d])
				return shared.Low.Cmp(shared.High) < 0
			}) {
				return true
			}
		}
	}
	return false
}

// holdHandle chooses the movers and their grips.
func (drag *Drag) holdHandle() {
	h := drag.handle
	held := drag.camps[h.Camp+slices.IndexFunc(drag.camps, func(c *boundedCamp) bool { return c.army == h.Army })]
	drag.line, _ = h.Line(drag.start)
	if h.Part == Cut && !slices.ContainsFunc(Cuts(drag.start), func(c CutLine) bool { return c.Handle == h }) {
		h.Part, drag.handle.Part = Edge, Edge // an earlier edit has taken away the cut's other side
	}
	keepsDirections := drag.keepsPeace && held.isOctagon
	switch {
	case h.Part == Cut:
		for _, c := range drag.camps {
			if c.isOctagon {
				drag.holdWall(c)
			}
		}
	case h.Part == Edge && keepsDirections:
		drag.holdWall(held)
	case h.Part == Vertex && keepsDirections:
		g := grip{vertex: h.Index}
		for _, w := range allWalls {
			if held.hasEdge(w) && exact.Equal(w.direction.Of(drag.points[0]), *w.in(&held.bounds)) {
				g.walls = append(g.walls, w)
			}
		}
		drag.hold(held, moveCorner, g)
	default:
		for i := range drag.points {
			drag.hold(held, moveVertices, grip{vertex: (h.Index + i) % len(held.polygon)})
		}
	}
}

// holdWall holds the wall that a camp has on the held line, if it has one.
func (drag *Drag) holdWall(c *boundedCamp) {
	if w, ok := c.wallOn(drag.line); ok {
		vertex := slices.IndexFunc(c.polygon, func(p exact.Point) bool { return exact.Equal(w.direction.Of(p), drag.line.At) })
		drag.hold(c, moveWall, grip{vertex: vertex, walls: []wall{w}})
	}
}

func (drag *Drag) hold(c *boundedCamp, how motion, g grip) {
	i := drag.moverIndex(c)
	if i < 0 {
		i = len(drag.movers)
		drag.movers = append(drag.movers, &mover{boundedCamp: c, motion: how})
	}
	drag.movers[i].grips = append(drag.movers[i].grips, g)
}

// moverIndex returns which of the movers a camp is, or −1.
func (drag *Drag) moverIndex(c *boundedCamp) int {
	return slices.IndexFunc(drag.movers, func(m *mover) bool { return m.boundedCamp == c })
}

func (drag *Drag) holdsLine() bool { return drag.movers[0].motion == moveWall }

// limitToTips lets the held line move only sideways, and only as far as an edge on it can follow.
// A line that went on alone would take ground that nothing attacks.
func (drag *Drag) limitToTips() {
	d := drag.line.Direction
	var reach exact.Octagon
	reach[d] = exact.Span{Low: drag.line.At, High: drag.line.At}
	if drag.handle.Part == Edge {
		inward := drag.movers[0].grips[0].walls[0].opposite()
		*inward.in(&reach) = *inward.in(&drag.movers[0].bounds)
	}
	for _, m := range drag.movers {
		if g := m.grips[0]; g.symmetry == exact.Identity {
			w := g.walls[0]
			if at, between := m.tip(w); !w.isBeyond(*w.in(&reach), at) {
				*w.in(&reach), drag.tips[w.side] = at, between
			}
		}
	}
	drag.allowed[d] = drag.allowed[d].Common(exact.Span{Low: reach[d].Low.Sub(drag.line.At), High: reach[d].High.Sub(drag.line.At)})
	drag.allowed[across(d)] = exact.Span{}
}

// across returns the direction at a right angle to d.
func across(d exact.Direction) exact.Direction { return d ^ 1 }

// lockedDirection returns a direction whose coordinate the drag cannot change, if there is one.
func (drag *Drag) lockedDirection() (locked exact.Direction, found bool) {
	if drag.holdsLine() {
		return across(drag.line.Direction), true
	}
	for d, axis := range drag.axes {
		if axis != nil {
			return exact.Direction(d), true
		}
	}
	return 0, false
}

// alongLock returns the nearest displacement that leaves the locked direction's coordinate alone.
func (drag *Drag) alongLock(by exact.Point) exact.Point {
	if d, locked := drag.lockedDirection(); locked {
		return exact.Line{Direction: d}.Nearest(by)
	}
	return by
}

func (drag *Drag) allows(by exact.Point) bool { return geometry.Holds(drag.allowed, by) }
