package armies

import (
	"context"
	"slices"

	"truce/armies/exact"
	"truce/armies/internal/geometry"
)

// Report is the measurements of a layout.
type Report struct {
	Peaceful bool
	Score    Number     // the smallest safe area
	Armies   []Standing // in the layout's order
}

// Standing is one army's area, and the part of it that no enemy attacks.
type Standing struct{ Area, SafeArea Number }

// Measure returns the report on a valid layout. It fails only if ctx ends, which matters when
// camps cross each other thousands of times.
func (l Layout) Measure(ctx context.Context) (Report, error) {
	return l.MeasureWithProgress(ctx, func(float64) {})
}

// MeasureWithProgress is Measure, and tells progress what share of the work is done, on the
// caller's goroutine.
func (l Layout) MeasureWithProgress(ctx context.Context, progress func(done float64)) (Report, error) {
	bounds := make([][]exact.Octagon, len(l.Armies))
	for i, army := range l.Armies {
		for _, camp := range army.Camps {
			bounds[i] = append(bounds[i], exact.Around(camp))
		}
	}
	r := Report{Peaceful: true, Score: exact.Ratio(1, 1)}
	camps := len(slices.Concat(bounds...))
	for i, army := range l.Armies {
		before, after := slices.Concat(bounds[:i]...), slices.Concat(bounds[i+1:]...)
		attacked := geometry.LinesOf(slices.Concat(before, after))
		s, err := measureArmy(ctx, groupsOf(army.Camps, bounds[i]), attacked, part(progress, len(before), len(army.Camps), camps))
		if err != nil {
			return Report{}, err
		}
		r.Armies = append(r.Armies, s)
		r.Peaceful = r.Peaceful && exact.Equal(s.Area, s.SafeArea)
		r.Score = exact.Min(r.Score, s.SafeArea)
	}
	return r, nil
}

// part returns the progress function for some steps of a longer job, after others that are done.
func part(progress func(float64), before, steps, total int) func(float64) {
	return func(done float64) { progress((float64(before) + done*float64(steps)) / float64(max(total, 1))) }
}

// campGroup is camps that may overlap each other, but no other camp of their army. Most are a single camp.
type campGroup struct {
	camps  []Camp
	bounds []exact.Octagon // around each camp
}

func groupsOf(camps []Camp, bounds []exact.Octagon) []campGroup {
	var groups []campGroup
	for i := range camps {
		joined := campGroup{[]Camp{camps[i]}, []exact.Octagon{bounds[i]}}
		groups = slices.DeleteFunc(groups, func(g campGroup) bool {
			overlaps := slices.ContainsFunc(g.bounds, bounds[i].Overlaps)
			if overlaps {
				joined = campGroup{append(g.camps, joined.camps...), append(g.bounds, joined.bounds...)}
			}
			return overlaps
		})
		groups = append(groups, joined)
	}
	return groups
}

func measureArmy(ctx context.Context, groups []campGroup, attacked geometry.Lines, progress func(float64)) (Standing, error) {
	bands := make([][]exact.Polygon, len(groups))
	passes := 1
	for i, g := range groups {
		bands[i] = attacked.BandsAcross(geometry.LinesOf(g.bounds))
		if bands[i] != nil {
			passes = 2
		}
	}
	area, err := areaOutside(ctx, groups, make([][]exact.Polygon, len(groups)), part(progress, 0, 1, passes))
	if err != nil || passes == 1 {
		return Standing{area, area}, err
	}
	safe, err := areaOutside(ctx, groups, bands, part(progress, 1, 1, passes))
	return Standing{area, safe}, err
}

// areaOutside returns the area of some groups of camps, less some bands of lines for each group.
func areaOutside(ctx context.Context, groups []campGroup, bands [][]exact.Polygon, progress func(float64)) (Number, error) {
	var terms []Number
	for i, g := range groups {
		more, err := geometry.AreaTerms(ctx, g.camps, bands[i], part(progress, i, 1, 2*len(groups)))
		if err != nil {
			return Number{}, err
		}
		terms = append(terms, more...)
	}
	return geometry.Sum(ctx, terms, part(progress, 1, 1, 2))
}
