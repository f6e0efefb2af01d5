package search

import (
	"cmp"
	"slices"
)

// site is a camp as something to move about: a point that its army must get, and the lines that
// it would like to have around that.
type site struct {
	army  int
	x, y  float64
	reach octagon // relative to the point
}

func newSite(army int, bounds octagon, x, y float64) site {
	for d, at := range linesThrough(x, y) {
		bounds[d] = span{bounds[d].low - at, bounds[d].high - at}
	}
	return site{army, x, y, bounds}
}

// roundSite returns a site that wants a regular octagon.
func roundSite(army int, x, y, radius float64) site {
	straight, slanted := span{-radius, radius}, span{-1.4 * radius, 1.4 * radius}
	return site{army, x, y, octagon{straight, straight, slanted, slanted}}
}

func appendSites(sites []site, camps []camp) []site {
	for _, c := range camps {
		// The mean of the eight corners, which is inside.
		x := (c.x.low+c.x.high)/2 + (c.nw+c.sw-c.ne-c.se)/8
		y := (c.y.low+c.y.high)/2 + (c.sw+c.se-c.nw-c.ne)/8
		sites = append(sites, newSite(c.army, c.bounds(), x, y))
	}
	return sites
}

// claim is a site as seen along one direction.
type claim struct {
	army   int
	at     float64
	wanted span
}

// divide makes the plan that gives each site the lines through its point, and cuts midway between
// what neighbors want. It returns the memory of claims for the next call.
func (p *plan) divide(sites []site, claims []claim) []claim {
	p.cuts, p.owners = p.cuts[:0], p.owners[:0]
	for d := range directions {
		claims = claims[:0]
		for _, s := range sites {
			at := linesThrough(s.x, s.y)[d]
			claims = append(claims, claim{s.army, at, span{at + s.reach[d].low, at + s.reach[d].high}})
		}
		slices.SortFunc(claims, func(a, b claim) int { return cmp.Compare(a.at, b.at) })
		joined := claims[:1]
		last := claims[0].at
		p.add(square[d].low, claims[0].army)
		for _, c := range claims[1:] {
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
			if contested := joined[i-1].wanted.high > joined[i].wanted.low+thinnest; contested || cut <= below || cut >= above {
				margin := (above - below) / 4
				cut = min(max(cut, below+margin), above-margin)
			}
			cuts[i] = cut
		}
		p.add(square[d].high, nobody)
	}
	p.tidy()
	return claims
}
