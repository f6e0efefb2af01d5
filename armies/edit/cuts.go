package edit

import (
	"cmp"
	"slices"

	"truce/armies"
	"truce/armies/exact"
)

// CutLine is a line at which one army's lines of attack end and an enemy's begin.
type CutLine struct {
	exact.Line
	Handle Handle // drags the cut; it names the first edge on it
}

// Cuts returns the cuts on which an octagon has an edge, sorted by direction and then by position.
func Cuts(l armies.Layout) []CutLine {
	type wallAt struct {
		wall
		at float64
	}
	camps := boundedCamps(l)
	campsAt := map[wallAt][]*boundedCamp{}
	for _, c := range camps {
		for _, w := range allWalls {
			key := wallAt{w, w.in(&c.bounds).Float()}
			campsAt[key] = append(campsAt[key], c)
		}
	}
	var cuts []CutLine
	for i, c := range camps {
		for _, w := range allWalls {
			line := w.lineIn(&c.bounds)
			facesIt := func(other *boundedCamp) bool {
				return other.army != c.army && exact.Equal(*w.opposite().in(&other.bounds), line.At)
			}
			edge, hasEdge := c.edgeAlong(line)
			if hasEdge && c.isOctagon && slices.ContainsFunc(campsAt[wallAt{w.opposite(), line.At.Float()}], facesIt) {
				cuts = append(cuts, CutLine{line, handleOf(camps, i, Cut, edge)})
			}
		}
	}
	order := func(a, b CutLine) int { return cmp.Or(cmp.Compare(a.Direction, b.Direction), a.At.Cmp(b.At)) }
	slices.SortStableFunc(cuts, order)
	return slices.CompactFunc(cuts, func(a, b CutLine) bool { return order(a, b) == 0 })
}

// handleOf returns a handle to a part of camps[i], in the layout that has those camps.
func handleOf(camps []*boundedCamp, i int, part Part, index int) Handle {
	h := Handle{Part: part, Army: camps[i].army, Index: index}
	for _, earlier := range camps[:i] {
		if earlier.army == h.Army {
			h.Camp++
		}
	}
	return h
}
