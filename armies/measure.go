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
	bounds := make([][]exact.Octagon, len(l.Armies))
	for i, army := range l.Armies {
		for _, camp := range army.Camps {
			bounds[i] = append(bounds[i], exact.Around(camp))
		}
	}
	r := Report{Peaceful: true, Score: exact.Ratio(1, 1)}
	for i, army := range l.Armies {
		attacked := geometry.LinesOf(slices.Concat(slices.Concat(bounds[:i]...), slices.Concat(bounds[i+1:]...)))
		s, err := measureArmy(ctx, army.Camps, bounds[i], attacked)
		if err != nil {
			return Report{}, err
		}
		r.Armies = append(r.Armies, s)
		r.Peaceful = r.Peaceful && exact.Equal(s.Area, s.SafeArea)
		r.Score = exact.Min(r.Score, s.SafeArea)
	}
	return r, nil
}

func measureArmy(ctx context.Context, camps []Camp, bounds []exact.Octagon, attacked geometry.Lines) (Standing, error) {
	// Most camps overlap neither another camp nor an enemy's lines, and need not be cut into pieces.
	var whole, overlapped []exact.Polygon
	for i, camp := range camps {
		if attacked.Cross(bounds[i]) || slices.ContainsFunc(bounds[:i], bounds[i].Overlaps) || slices.ContainsFunc(bounds[i+1:], bounds[i].Overlaps) {
			overlapped = append(overlapped, camp)
		} else {
			whole = append(whole, camp)
		}
	}
	pieces, err := geometry.Union(ctx, overlapped)
	if err != nil {
		return Standing{}, err
	}
	area, err := geometry.TotalArea(ctx, slices.Concat(whole, pieces))
	if err != nil || !slices.ContainsFunc(bounds, attacked.Cross) {
		return Standing{area, area}, err
	}
	for _, piece := range pieces {
		whole = attacked.AppendUncovered(ctx, whole, piece)
	}
	safe, err := geometry.TotalArea(ctx, whole)
	if err == nil {
		err = ctx.Err()
	}
	return Standing{area, safe}, err
}
