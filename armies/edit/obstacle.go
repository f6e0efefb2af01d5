// This file finds what is in the way of a drag, and the nearest position where nothing is.

package edit

import (
	"math"
	"slices"

	"truce/armies"
	"truce/armies/exact"
	"truce/internal/figure"
	"truce/internal/text"
)

// Reason is why a drag has stopped short of the pointer.
type Reason int

// The reasons to stop.
const (
	NotStopped   Reason = iota
	AtBorder            // it would leave the square
	AtTip               // the held edge has shrunk to a point
	NoOctagon           // the camp that a cut is leaving cannot follow it
	LastGround          // an army would have too little left
	TooSmall            // the held camp would
	SelfCrossing        // the held camp would cross itself
	KeptSymmetry        // it would leave a mirror line, or meet its own image
)

// Obstacle is what has stopped a drag, with the things to highlight.
type Obstacle struct {
	Reason   Reason
	Army     int // whose last ground it is
	Lines    []exact.Line
	Outlines []exact.Polygon // camps, or an edge as its two ends
}

// Describe puts the obstacle into words. It returns "" for NotStopped.
func (o Obstacle) Describe(l armies.Layout) string {
	switch o.Reason {
	case AtBorder:
		return "Stopped at the border"
	case AtTip:
		return "Stopped: the edge has shrunk to a point, where the marked lines meet"
	case NoOctagon:
		return "Stopped: the marked camp has a free shape, and cannot follow the cut"
	case LastGround:
		return "Stopped: this is the last of " + text.Shorten(l.Armies[o.Army].Name, 30) + "'s ground"
	case TooSmall:
		return "Stopped: the camp is as small as a drag makes it"
	case SelfCrossing:
		return "Stopped: the camp would cross itself"
	case KeptSymmetry:
		return "Stopped to keep the symmetry"
	}
	return ""
}

// refusal is why a position is not allowed. Its zero value says that it is.
type refusal struct {
	reason Reason
	index  int // the army for LastGround, the edge for SelfCrossing, and the mover for KeptSymmetry
}

// check tells whether the drag may end at a displacement. suspect is an army to check first.
func (drag *Drag) check(by exact.Point, suspect int) refusal {
	shapes := make([]floatShape, len(drag.movers))
	for i, m := range drag.movers {
		shapes[i] = m.estimateAfter(by)
	}
	held := drag.movers[0]
	leastCampArea := min(held.estimate.area*(1-1e-9), leastArmyArea(len(drag.least))/10)
	if drag.handle.Part != Cut && shapes[0].area < leastCampArea {
		return refusal{reason: TooSmall}
	}
	if edge, crossed := held.crossedEdge(shapes[0].polygon); crossed {
		return refusal{SelfCrossing, edge}
	}
	gained := make([][]band, len(drag.movers))
	for i, m := range drag.movers {
		if drag.keepsPeace {
			gained[i] = gainedBands(&m.estimate, &shapes[i])
		}
		if m.army != held.army && drag.meetsImage(by, gained[0], gained[i]) {
			return refusal{KeptSymmetry, i}
		}
	}
	for step := range drag.least {
		army := (suspect + step) % len(drag.least)
		if drag.areaLeft(army, shapes, gained) < drag.least[army] {
			return refusal{LastGround, army}
		}
	}
	return refusal{}
}

// gainedBands returns the lines that a shape attacks along, and did not before.
func gainedBands(before, after *floatShape) []band {
	gained := make([]band, 0, len(after.bounds))
	for d, now := range after.bounds {
		old := before.bounds[d]
		for _, b := range [...]band{{now.direction, now.low, min(now.high, old.low)}, {now.direction, max(now.low, old.high), now.high}} {
			if b.low < b.high-tolerance {
				gained = append(gained, b)
			}
		}
	}
	return gained
}

// meetsImage reports whether the lines that an image gains reach those that the held camp gains, or
// the held vertex.
func (drag *Drag) meetsImage(by exact.Point, own, theirs []band) bool {
	vertex := floatPoint(drag.points[0]).Add(floatPoint(by))
	for _, b := range theirs {
		at := vertex.Dot(normalOf(b.direction))
		touches := func(other band) bool {
			return other.direction == b.direction && other.low < b.high+tolerance && b.low < other.high+tolerance
		}
		if slices.ContainsFunc(own, touches) || drag.handle.Part == Vertex && b.low < at && at < b.high-tolerance {
			return true
		}
	}
	return false
}

// areaLeft estimates an army's area, given the movers' shapes and the lines that they have gained.
func (drag *Drag) areaLeft(army int, shapes []floatShape, gained [][]band) (area float64) {
	attacked := make([]band, 0, 8)
	for i, m := range drag.movers {
		if m.army != army {
			attacked = append(attacked, gained[i]...)
		}
	}
	for _, c := range drag.camps {
		if c.army != army {
			continue
		}
		shape := &c.estimate
		if i := drag.moverIndex(c); i >= 0 {
			shape = &shapes[i]
		}
		area += shape.areaOff(attacked)
	}
	return area
}

// nearestAllowed returns an allowed displacement near one that is refused, and why it can come no
// nearer. It looks toward the start, which is always allowed, and in ever wider rings along the queen's
// directions, in which obstacles mostly end. So a drag slides along an obstacle, and jumps over
// one that has an end. The result moves the first held point to a multiple of 1/grid.
func (drag *Drag) nearestAllowed(refused exact.Point, why refusal, grid int64) (exact.Point, refusal) {
	toStart := floatPoint(refused).Times(-1)
	distance := math.Hypot(toStart.X, toStart.Y)
	best := probe{drag: drag, from: refused, grid: grid, heading: toStart.Times(1 / distance), reason: why, outer: distance}
	best.narrow()
	var probes []probe
	for _, heading := range drag.headings() {
		probes = append(probes, probe{drag: drag, from: refused, grid: grid, heading: heading, reason: why})
	}
	// Only a whole camp can find its way past an obstacle, in gaps that wide steps would miss.
	radius, growth := best.outer, 1.7
	if drag.handle.Part == Camp {
		radius = 4 / float64(grid)
	}
	for ; ; radius *= growth {
		for i := range probes {
			p := &probes[i]
			p.try(min(radius, best.outer))
			if p.outer > 0 {
				p.narrow()
				best = *p
			}
		}
		if radius >= best.outer {
			return best.found, best.reason
		}
	}
}

// headings returns unit vectors along the queen's directions in which the drag is free to move.
func (drag *Drag) headings() []figure.Point {
	var headings []figure.Point
	for _, d := range exact.Directions() {
		if locked, found := drag.lockedDirection(); !found || locked == across(d) {
			normal := normalOf(d)
			unit := normal.Times(1 / math.Hypot(normal.X, normal.Y))
			headings = append(headings, unit, unit.Times(-1))
		}
	}
	return headings
}

// probe looks for an allowed displacement along one heading from a refused one.
type probe struct {
	drag    *Drag
	from    exact.Point
	heading figure.Point
	grid    int64

	inner  float64 // the greatest distance that was refused
	reason refusal // why it was
	outer  float64 // the least distance that was allowed, or 0 if none was
	found  exact.Point
}

// narrow bisects between the refused distance and the allowed one.
func (p *probe) narrow() {
	for p.outer-p.inner > 0.5/float64(p.grid) {
		p.try((p.inner + p.outer) / 2)
	}
}

func (p *probe) try(distance float64) {
	by := p.from
	wanted, anchor := floatPoint(p.from).Add(p.heading.Times(distance)), p.drag.points[0]
	if p.heading.X != 0 {
		by.X = onGrid(anchor.X, wanted.X, p.grid)
	}
	if p.heading.Y != 0 {
		by.Y = onGrid(anchor.Y, wanted.Y, p.grid)
	}
	by = p.drag.alongLock(by)
	if !p.drag.allows(by) {
		p.inner = distance
	} else if why := p.drag.check(by, p.suspect()); why.reason != NotStopped {
		p.inner, p.reason = distance, why
	} else {
		p.outer, p.found = distance, by
	}
}

func (p *probe) suspect() int {
	if p.reason.reason == LastGround {
		return p.reason.index
	}
	return 0
}

// onGrid rounds a step from a coordinate, so that it ends on a multiple of 1/grid.
func onGrid(from exact.Number, step float64, grid int64) exact.Number {
	return exact.Round(from.Float()+step, grid).Sub(from)
}

// explain turns a refusal into the things to highlight, among the camps where the drag has stopped.
func (drag *Drag) explain(why refusal, by exact.Point, camps []*boundedCamp, grid int64) Obstacle {
	o := Obstacle{Reason: why.reason}
	held := drag.movers[0].polygonAfter(by)
	switch why.reason {
	case TooSmall:
		o.Outlines = []exact.Polygon{held}
	case SelfCrossing:
		from, to := exact.Edge(held, why.index)
		o.Outlines = []exact.Polygon{{from, to}}
	case KeptSymmetry:
		o.Outlines = []exact.Polygon{drag.movers[why.index].polygonAfter(by)}
	case LastGround:
		o.Army = why.index
		for _, c := range camps {
			if c.army == o.Army {
				o.Outlines = append(o.Outlines, c.polygon)
				o.Lines = append(o.Lines, drag.wallsAgainst(c, camps, 3/float64(grid))...)
			}
		}
	}
	return o
}

// wallsAgainst returns the walls of a camp that an enemy has come within a distance of during the drag.
func (drag *Drag) wallsAgainst(c *boundedCamp, camps []*boundedCamp, distance float64) []exact.Line {
	var lines []exact.Line
	for _, w := range allWalls {
		line := w.lineIn(&c.bounds)
		presses := func(enemy *boundedCamp) bool {
			gap := w.opposite().in(&enemy.bounds).Float() - line.At.Float()
			return enemy.army != c.army && math.Abs(gap) < distance
		}
		if slices.ContainsFunc(camps, presses) && !slices.ContainsFunc(drag.camps, presses) {
			lines = append(lines, line)
		}
	}
	return lines
}
