package search

import (
	"math/rand/v2"
	"slices"
)

// InsertStrip gives a thin strip to an army to which it is worth more than to its owner, and reports
// whether it found one. Moving cuts can never add a strip. The plan must have just been polished.
func (p *Polisher) InsertStrip(r *rand.Rand) bool {
	const samples, width = 48, 1e-4
	var best struct {
		profit, at  float64
		strip, army int
	}
	d := columns
	for i, owner := range p.Owners {
		if owner == Nobody {
			d++
			continue
		}
		for at := p.Cuts[i] + width + r.Float64()/samples; at < p.Cuts[i+1]-2*width; at += 1.0 / samples {
			thin := span{at, at + width}
			price := p.areaValue(owner) * p.areaIn(owner, d, thin)
			for army := range p.Armies {
				if profit := p.areaValue(army)*p.areaIn(army, d, thin) - 1.01*price; profit > best.profit {
					best.profit, best.at, best.strip, best.army = profit, at, i, army
				}
			}
		}
	}
	if best.profit == 0 {
		return false
	}
	p.Cuts = slices.Insert(p.Cuts, best.strip+1, best.at, best.at+width)
	p.Owners = slices.Insert(p.Owners, best.strip+1, best.army, p.Owners[best.strip])
	p.normalize()
	return true
}

// areaIn returns the area that an army would have in a span of lines if it owned them.
func (p *Plan) areaIn(army, d int, lines span) (area float64) {
	var o octagon
	var s shape
	o[d] = lines
	a, b, c := (d+1)%directions, (d+2)%directions, (d+3)%directions
	for _, i := range p.owned[army][a] {
		for _, j := range p.owned[army][b] {
			for _, k := range p.owned[army][c] {
				o[a], o[b], o[c] = p.strip(i), p.strip(j), p.strip(k)
				hasArea := s.cut(o[columns], o[rows], o[falling], o[rising])
				if hasArea {
					area += s.area()
				}
			}
		}
	}
	return area
}
