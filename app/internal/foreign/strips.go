package foreign

import (
	"errors"
	"slices"

	"truce/armies"
	"truce/armies/exact"
)

// strips is spans of lines for each of the four directions. They may overlap.
type strips [4][]exact.Span

// stripsOf returns the lines that go through some camps.
func stripsOf(camps []armies.Camp) (s strips) {
	for _, camp := range camps {
		for d, span := range exact.Around(camp) {
			s[d] = append(s[d], span)
		}
	}
	return s
}

// complement returns the lines across the unit square that are in no strip of some armies, in rising order.
func complement(all ...strips) (gaps strips) {
	for d, whole := range exact.UnitSquare() {
		spans := []exact.Span{{Low: whole.High, High: whole.High}}
		for _, s := range all {
			spans = append(spans, s[d]...)
		}
		slices.SortFunc(spans, func(a, b exact.Span) int { return a.Low.Cmp(b.Low) })
		from := whole.Low
		for _, span := range spans {
			if to := exact.Min(span.Low, whole.High); from.Cmp(to) < 0 {
				gaps[d] = append(gaps[d], exact.Span{Low: from, High: to})
			}
			from = exact.Max(from, span.High)
		}
	}
	return gaps
}

// merged returns the same lines as spans that neither overlap nor touch.
func (s strips) merged() strips { return complement(complement(s)) }

// camps returns the points of the unit square that lie in a strip of every direction.
func (s strips) camps() ([]armies.Camp, error) {
	camps := []armies.Camp{exact.UnitSquare().Polygon()}
	for d, spans := range s.merged() {
		var parts []armies.Camp
		for _, camp := range camps {
			for _, span := range spans {
				if part := exact.Clip(camp, exact.Direction(d), span); part != nil {
					parts = append(parts, part)
				}
			}
			if len(parts) > armies.MaxVertices {
				return nil, errors.New("its strips make more camps than a layout can have")
			}
		}
		camps = parts
	}
	return camps, nil
}
