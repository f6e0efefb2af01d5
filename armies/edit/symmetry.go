// This file makes a drag keep a symmetry: the images of what is held move too.

package edit

import (
	"math"
	"slices"

	"truce/armies/exact"
	"truce/internal/figure"
)

// samePlace is how far a vertex may be from the image of another. Layouts with irrational corners are
// symmetric only up to rounding.
const samePlace = 2e-4

// powersOf returns what a symmetry gives when it is repeated, without the identity.
func powersOf(s exact.Symmetry) []exact.Symmetry {
	switch s.Order() {
	case 1:
		return nil
	case 2:
		return []exact.Symmetry{s}
	}
	return []exact.Symmetry{exact.QuarterTurn, exact.HalfTurn, exact.ThreeQuarterTurn}
}

// vertexNear returns the camp's vertex that is nearest to a point, if that is in the same place.
func (c *boundedCamp) vertexNear(p figure.Point) (vertex int, found bool) {
	for i, corner := range c.estimate.polygon {
		if corner.Distance(p) < c.estimate.polygon[vertex].Distance(p) {
			vertex = i
		}
	}
	return vertex, c.estimate.polygon[vertex].Distance(p) < samePlace
}

// imageOf returns the camp that a symmetry carries a camp onto, and the image of each vertex. It
// returns nil if the layout has no such camp.
func imageOf(c *boundedCamp, s exact.Symmetry, camps []*boundedCamp) (image *boundedCamp, vertices []int) {
	points := make([]figure.Point, len(c.polygon))
	for i, p := range c.polygon {
		points[i] = floatPoint(s.Point(p))
	}
	for _, other := range camps {
		vertices = vertices[:0]
		for _, p := range points {
			vertex, found := other.vertexNear(p)
			if !found {
				break
			}
			vertices = append(vertices, vertex)
		}
		if len(vertices) == len(points) && other.isOctagon == c.isOctagon && math.Abs(other.estimate.area-c.estimate.area) < samePlace {
			return other, vertices
		}
	}
	return nil, nil
}

// holdImages adds a grip for each image of each grip. Where the image of a held part is that part
// itself, the drag is locked to the directions that both can take.
func (drag *Drag) holdImages(keep exact.Symmetry) {
	var sources []mover
	for _, m := range drag.movers {
		sources = append(sources, *m)
	}
	for _, s := range powersOf(keep) {
		for _, source := range sources {
			camp, vertices := imageOf(source.boundedCamp, s, drag.camps)
			if camp == nil {
				continue
			}
			for _, g := range source.grips {
				image := grip{vertex: vertices[g.vertex], symmetry: s}
				for _, w := range g.walls {
					image.walls = append(image.walls, w.image(s))
				}
				if camp == source.boundedCamp && source.holds(image) {
					drag.lock(s)
				}
				drag.hold(camp, source.motion, image)
			}
		}
		if drag.handle.Part == Cut && isReversedInPlace(drag.line, s) {
			drag.lock(exact.HalfTurn)
		}
	}
}

func (w wall) image(s exact.Symmetry) wall {
	d, reversed := s.Direction(w.direction)
	if reversed {
		return wall{d, 1 - w.side}
	}
	return wall{d, w.side}
}

func (b band) image(s exact.Symmetry) band {
	square := exact.UnitSquare()
	d, reversed := s.Direction(b.direction)
	first := square[b.direction].Low.Float()
	if reversed {
		last := square[d].High.Float()
		return band{d, last - (b.high - first), last - (b.low - first)}
	}
	shift := square[d].Low.Float() - first
	return band{d, b.low + shift, b.high + shift}
}

// holds reports whether a grip would move something that the camp's own grips move.
func (m *mover) holds(image grip) bool {
	return m.motion != moveWall && slices.ContainsFunc(m.grips, func(g grip) bool { return g.vertex == image.vertex })
}

// isReversedInPlace reports whether a symmetry keeps a line and swaps its sides.
func isReversedInPlace(line exact.Line, s exact.Symmetry) bool {
	d, reversed := s.Direction(line.Direction)
	return reversed && d == line.Direction && math.Abs(s.Line(line).At.Float()-line.At.Float()) < samePlace
}

// lock allows only the displacements that a symmetry leaves as they are: those along a mirror, or none.
func (drag *Drag) lock(s exact.Symmetry) {
	half := exact.Ratio(1, 2)
	for _, d := range exact.Directions() {
		if image, reversed := s.Direction(d); s.Order() == 4 || image == d && reversed {
			drag.allowed[d] = exact.Span{}
			drag.axes[d] = &exact.Line{Direction: d, At: d.Of(exact.Point{X: half, Y: half})}
		}
	}
}
