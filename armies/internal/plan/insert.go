package plan

import (
	"math/rand/v2"
	"slices"
)

// InsertStrip gives a thin strip to an army to which it is worth more than to its owner, and reports
// whether it found one. Moving cuts can never add a strip. The plan must have just been polished.
func (p *Polisher) InsertStrip(r *rand.Rand) bool {
	const samples, width = 48, 1e-4
	var best struct {
		profit, at      float64
		direction, army int
	}
	d := columns
	for i, owner := range p.Owners {
		if owner == Nobody {
			d++
			continue
		}
		if p.ctx.Err() != nil {
			return false
		}
		for at := p.Cuts[i] + width + r.Float64()/samples; at < p.Cuts[i+1]-2*width; at += 1.0 / samples {
			thin := span{at, at + width}
			price := p.areaValue(owner) * p.areaIn(owner, d, thin)
			for army := range p.Armies {
				if profit := p.areaValue(army)*p.areaIn(army, d, thin) - 1.01*price; profit > best.profit {
					best.profit, best.at, best.direction, best.army = profit, at, d, army
				}
			}
		}
	}
	if best.profit == 0 {
		return false
	}
	d, lines, army := best.direction, span{best.at, best.at + width}, best.army
	p.give(d, lines, army)
	for range p.Symmetry.Order() - 1 {
		d, lines = p.Symmetry.span(d, lines)
		army = p.Symmetry.Armies[army]
		p.give(d, lines, army)
	}
	p.normalize()
	return true
}

// give gives an army some lines that lie within one strip.
func (p *Plan) give(d int, lines span, army int) {
	strip, _ := p.cutsOf(d)
	for p.Cuts[strip+1] <= lines.low {
		strip++
	}
	p.Cuts = slices.Insert(p.Cuts, strip+1, lines.low, lines.high)
	p.Owners = slices.Insert(p.Owners, strip+1, army, p.Owners[strip])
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
