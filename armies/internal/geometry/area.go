// This file finds the exact area of a union of polygons, less another such union.
//
// By Green's theorem, an area is a sum with one term for each end of each straight piece of its
// border. Those pieces lie on the lines of the polygons' edges. So each such line is walked from
// end to end, counting how many polygons cover the ground just left and just right of it:
//
//	left    0 | 1 | 1 | 2 | 1 | 0
//	line  ----+===+---+---+---+----     === is border: only its left is covered
//	right   0 | 0 | 1 | 2 | 1 | 0
//
// Floating point decides nearly all of that (segment.go). Fractions are needed only where the
// border has a corner, which few of the crossings are.

package geometry

import (
	"context"
	"math"
	"slices"

	"truce/armies/exact"
)

// coverage counts the polygons over a point, or a change in those counts.
type coverage struct{ added, removed int }

func (c coverage) plus(times int, d coverage) coverage {
	return coverage{c.added + times*d.added, c.removed + times*d.removed}
}

// sides is the coverage just left and just right of a line.
type sides struct{ left, right coverage }

func (s *sides) add(change sides) {
	s.left, s.right = s.left.plus(1, change.left), s.right.plus(1, change.right)
}

// border returns 1 if only the left is in the region, −1 if only the right is, and otherwise 0.
func (s sides) border() int {
	left := s.left.added > 0 && s.left.removed == 0
	right := s.right.added > 0 && s.right.removed == 0
	switch {
	case left == right:
		return 0
	case left:
		return 1
	}
	return -1
}

// edge is a segment of a polygon's border.
type edge struct {
	segment
	leftward coverage // the change on crossing it from its right to its left
}

// areaTerm is one end of a piece of border.
type areaTerm struct {
	value exact.Number
	edges [2]int // that cross there, the lesser first
}

// AreaTerms returns fractions that add up to the area that is in some of the added polygons and in
// none of the removed ones. All must be simple. progress is told what share of the work is done.
func AreaTerms(ctx context.Context, added, removed []exact.Polygon, progress func(done float64)) ([]exact.Number, error) {
	if len(added) == 1 && len(removed) == 0 {
		return []exact.Number{exact.Area(added[0])}, nil
	}
	edges := slices.Concat(edgesOf(added, coverage{added: 1}), edgesOf(removed, coverage{removed: 1}))
	var terms []areaTerm
	var crossings []crossing
	for i := range edges {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var start sides
		start, crossings = walkLine(edges, i, crossings[:0])
		terms = appendTerms(terms, edges, i, start, crossings)
		progress(float64(i+1) / float64(len(edges)))
	}
	// The two terms of a corner have nearly the same denominator, so they are best added first.
	slices.SortFunc(terms, func(s, t areaTerm) int { return slices.Compare(s.edges[:], t.edges[:]) })
	values := make([]exact.Number, len(terms))
	for i, term := range terms {
		values[i] = term.value
	}
	return values, nil
}

func edgesOf(polygons []exact.Polygon, inward coverage) []edge {
	var edges []edge
	for _, polygon := range polygons {
		leftward := coverage{}.plus(orientation(polygon), inward)
		vertices := make([]vertex, len(polygon))
		for i, p := range polygon {
			vertices[i] = newVertex(p)
		}
		for i := range vertices {
			edges = append(edges, edge{newSegment(&vertices[i], &vertices[(i+1)%len(vertices)]), leftward})
		}
	}
	return edges
}

// orientation returns 1 if a simple polygon goes counterclockwise, and −1 if it goes clockwise.
func orientation(p exact.Polygon) int {
	corner := 0 // the lowest of the leftmost, where the border is sure to be convex
	for i, v := range p {
		if order := v.X.Cmp(p[corner].X); order < 0 || order == 0 && v.Y.Cmp(p[corner].Y) < 0 {
			corner = i
		}
	}
	return turn(p[(corner+len(p)-1)%len(p)], p[corner], p[(corner+1)%len(p)])
}

// crossing is where an edge meets the line that is being walked.
type crossing struct {
	position
	edge   int
	change sides
}

// walkLine returns, in order, the crossings of the part of an edge's line that may hold some border,
// and the coverage before them. It returns none if an earlier edge lies on the same line.
func walkLine(edges []edge, index int, crossings []crossing) (start sides, _ []crossing) {
	line := &edges[index].segment
	low, high := math.Inf(1), math.Inf(-1) // of the edges on the line
	for i := range edges {
		e := &edges[i]
		from, to := line.side(e.from), line.side(e.to)
		switch {
		case from == 0 && to == 0 && i < index:
			return sides{}, crossings[:0]
		case from == 0 && to == 0:
			low = min(low, line.along(e.from), line.along(e.to))
			high = max(high, line.along(e.from), line.along(e.to))
		case from != to:
			// An edge that only touches the line crosses the ground on one side of it.
			change := sides{coverage{}.plus(max(from, 0)-max(to, 0), e.leftward), coverage{}.plus(min(from, 0)-min(to, 0), e.leftward)}
			crossings = append(crossings, crossing{line.meet(&e.segment, from, to), i, change})
		}
	}
	within := crossings[:0]
	for _, c := range crossings {
		if c.high < low {
			start.add(c.change)
		} else if c.low <= high {
			within = append(within, c)
		}
	}
	slices.SortFunc(within, func(c, d crossing) int { return c.compare(d.position) })
	return start, within
}

// appendTerms appends a term for each point of an edge's line at which a piece of border starts or ends.
func appendTerms(terms []areaTerm, edges []edge, index int, here sides, crossings []crossing) []areaTerm {
	border := 0
	for i, c := range crossings {
		here.add(c.change)
		if here.border() == border || i+1 < len(crossings) && c.compare(crossings[i+1].position) == 0 {
			continue
		}
		terms = append(terms, areaTerm{c.sweptArea(border - here.border()), [2]int{min(index, c.edge), max(index, c.edge)}})
		border = here.border()
	}
	return terms
}
