// This file converts exact layouts to the floating-point forms of this package, and back.

package plan

import (
	"math"
	"math/rand/v2"
	"slices"

	"truce/armies"
	"truce/armies/exact"
)

// AnchorsOf returns an anchor for each camp of a layout, and one for each army that has no camp.
func AnchorsOf(l armies.Layout, r *rand.Rand) []Anchor {
	var anchors []Anchor
	for army, a := range l.Armies {
		for _, camp := range a.Camps {
			var bounds octagon
			for d, lines := range exact.Around(camp) {
				bounds[d] = span{lines.Low.Float(), lines.High.Float()}
			}
			// The mean of the vertices, with weights that vary a little: enemies must not share a line.
			var x, y, total float64
			for _, p := range camp {
				weight := 1 + r.Float64()/10
				x, y, total = x+weight*p.X.Float(), y+weight*p.Y.Float(), total+weight
			}
			anchors = append(anchors, newAnchor(army, bounds, x/total, y/total))
		}
	}
	for army, a := range l.Armies {
		if len(a.Camps) == 0 {
			anchors = append(anchors, UncrowdedAnchor(r, anchors, army))
		}
	}
	return anchors
}

const fineDenominator = 1e9

// denominator returns the least denominator to which the cuts can be rounded at no cost, if there
// is a small one, as for 7/48. Otherwise they get nine decimal places.
func (p *Plan) denominator() int64 {
	var s measurement
	s.measure(p)
	score := s.score()
	var rounded Plan
	rounded.copyFrom(p)
	for n := 1.0; n <= 240; n++ {
		for i, cut := range p.Cuts {
			rounded.Cuts[i] = math.Round(cut*n) / n
		}
		s.measure(&rounded)
		if s.score() > score*(1-1e-9) && rounded.cutsAreSymmetric() {
			return int64(n)
		}
	}
	return fineDenominator
}

// Layout returns the plan as a layout, with the names and colors of like.
func (p *Plan) Layout(like armies.Layout) armies.Layout { return p.layout(like, p.denominator()) }

// layout rounds the cuts to a denominator.
func (p *Plan) layout(like armies.Layout, denominator int64) armies.Layout {
	cuts := make([]exact.Number, len(p.Cuts))
	for i, cut := range p.Cuts {
		cuts[i] = exact.Round(cut, denominator)
	}
	const leastArea = 1e-12
	var meetings []Meeting
	for _, c := range p.appendCamps(nil, 0) {
		if c.area() > leastArea {
			meetings = append(meetings, c.Meeting)
		}
	}
	return LayoutOf(armies.Layout{Armies: like.Armies}, meetings, cuts)
}

// LayoutOf returns a layout like another, whose camps are where some strips meet. Neighbors get the
// same fraction for the cut between them, so it is exactly peaceful.
func LayoutOf(l armies.Layout, meetings []Meeting, cuts []exact.Number) armies.Layout {
	l.Armies = slices.Clone(l.Armies)
	for i := range l.Armies {
		l.Armies[i].Camps = nil
	}
	for _, m := range meetings {
		var o exact.Octagon
		for d, i := range m.Strips {
			o[d] = exact.Span{Low: cuts[i], High: cuts[i+1]}
		}
		if polygon := o.Polygon(); polygon != nil {
			l.Armies[m.Army].Camps = append(l.Armies[m.Army].Camps, polygon)
		}
	}
	return l
}
