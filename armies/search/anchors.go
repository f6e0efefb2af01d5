package search

import (
	"cmp"
	"slices"
)

// anchor is a camp in a form that is easy to move: a point that its army must get, and the lines
// that it asks for around that point.
type anchor struct {
	army   int
	x, y   float64
	extent octagon // relative to the point
}

func newAnchor(army int, bounds octagon, x, y float64) anchor {
	for d, at := range linesThrough(x, y) {
		bounds[d] = span{bounds[d].low - at, bounds[d].high - at}
	}
	return anchor{army, x, y, bounds}
}

// roundAnchor returns an anchor that asks for a regular octagon.
func roundAnchor(army int, x, y, radius float64) anchor {
	straight, slanted := span{-radius, radius}, span{-1.4 * radius, 1.4 * radius}
	return anchor{army, x, y, octagon{straight, straight, slanted, slanted}}
}

// appendAnchors appends an anchor in the middle of each camp.
func appendAnchors(anchors []anchor, camps []camp) []anchor {
	for _, c := range camps {
		// The mean of the eight corners, which is inside.
		x := (c.x.low+c.x.high)/2 + (c.nw+c.sw-c.ne-c.se)/8
		y := (c.y.low+c.y.high)/2 + (c.sw+c.se-c.nw-c.ne)/8
		anchors = append(anchors, newAnchor(c.army, c.bounds(), x, y))
	}
	return anchors
}

// projection is an anchor as seen along one direction.
type projection struct {
	army   int
	at     float64
	wanted span
}

// fromAnchors sets p to the plan that gives each anchor the lines through its point, and cuts midway
// between what neighbors ask for. It returns the memory of projections for the next call.
func (p *plan) fromAnchors(anchors []anchor, projections []projection) []projection {
	p.cuts, p.owners = p.cuts[:0], p.owners[:0]
	for d := range directions {
		projections = projections[:0]
		for _, s := range anchors {
			at := linesThrough(s.x, s.y)[d]
			projections = append(projections, projection{s.army, at, span{at + s.extent[d].low, at + s.extent[d].high}})
		}
		slices.SortFunc(projections, func(a, b projection) int { return cmp.Compare(a.at, b.at) })
		joined := projections[:1]
		last := projections[0].at
		p.add(square[d].low, projections[0].army)
		for _, c := range projections[1:] {
			if below := &joined[len(joined)-1]; c.army == below.army {
				below.wanted = span{min(below.wanted.low, c.wanted.low), max(below.wanted.high, c.wanted.high)}
			} else {
				p.add(last, c.army)
				joined = append(joined, c)
			}
			last = c.at
		}
		cuts := p.cuts[len(p.cuts)-len(joined):]
		for i := 1; i < len(joined); i++ {
			below, above := cuts[i], joined[i].at
			cut := (joined[i-1].wanted.high + joined[i].wanted.low) / 2
			if overlap := joined[i-1].wanted.high > joined[i].wanted.low+thinnest; overlap || cut <= below || cut >= above {
				margin := (above - below) / 4
				cut = min(max(cut, below+margin), above-margin)
			}
			cuts[i] = cut
		}
		p.add(square[d].high, nobody)
	}
	p.normalize()
	return projections
}
