package geometry

import (
	"context"
	"slices"

	"truce/armies/exact"
)

// slope is an edge that is not vertical, from left to right.
type slope struct {
	left, right exact.Point
	rise        exact.Number // per unit of x
	polygon     int

	// While the slope is the floor of a trapezoid: its roof, and where it began.
	roof  *slope
	since exact.Number
}

func (s *slope) at(x exact.Number) exact.Point {
	return exact.Point{X: x, Y: s.left.Y.Add(s.rise.Mul(x.Sub(s.left.X)))}
}

// compareAfter orders two slopes by their height just to the right of x.
func compareAfter(s, t *slope, x exact.Number) int {
	rough := func(s *slope) float64 { return s.left.Y.Float() + s.rise.Float()*(x.Float()-s.left.X.Float()) }
	doubt := surely * (1 + max(s.rise.Float(), -s.rise.Float()) + max(t.rise.Float(), -t.rise.Float()))
	if gap := rough(s) - rough(t); gap > doubt {
		return 1
	} else if gap < -doubt {
		return -1
	}
	if order := s.at(x).Y.Cmp(t.at(x).Y); order != 0 {
		return order
	}
	return s.rise.Cmp(t.rise)
}

// Union cuts the union of simple polygons into convex pieces that do not overlap.
//
// A vertical line sweeps to the right and stops at each corner and crossing. Between stops the
// edges keep their order, so going up through them tells which pairs are the floor and the roof of
// the union. A pair makes one trapezoid for as long as it lasts.
func Union(ctx context.Context, polygons []exact.Polygon) ([]exact.Polygon, error) {
	waiting := slopesOf(polygons)
	stops, err := stopsOf(ctx, waiting)
	var pieces []exact.Polygon
	setRoof := func(floor, roof *slope, x exact.Number) {
		if floor.roof != roof {
			if floor.roof != nil {
				pieces = appendTrapezoid(pieces, floor, x)
			}
			floor.roof, floor.since = roof, x
		}
	}
	var active []*slope
	inside := make([]bool, len(polygons))
	for _, x := range stops {
		if err = ctx.Err(); err != nil {
			break
		}
		active = slices.DeleteFunc(active, func(s *slope) bool {
			if exact.Equal(s.right.X, x) {
				setRoof(s, nil, x)
				return true
			}
			return false
		})
		for ; len(waiting) > 0 && exact.Equal(waiting[0].left.X, x); waiting = waiting[1:] {
			active = append(active, waiting[0])
		}
		slices.SortStableFunc(active, func(s, t *slope) int { return compareAfter(s, t, x) })
		var floor *slope
		depth := 0
		for _, s := range active {
			if depth == 0 {
				floor = s
			} else {
				setRoof(s, nil, x)
			}
			if inside[s.polygon] = !inside[s.polygon]; inside[s.polygon] {
				depth++
			} else if depth--; depth == 0 {
				setRoof(floor, s, x)
			}
		}
	}
	return pieces, err
}

// slopesOf returns the slopes in the order of their left ends.
func slopesOf(polygons []exact.Polygon) []*slope {
	var slopes []*slope
	for n, polygon := range polygons {
		for i := range polygon {
			left, right := exact.Edge(polygon, i)
			if left.X.Cmp(right.X) > 0 {
				left, right = right, left
			}
			if run := right.Sub(left); run.X.Sign() != 0 {
				slopes = append(slopes, &slope{left: left, right: right, rise: run.Y.Div(run.X), polygon: n})
			}
		}
	}
	slices.SortFunc(slopes, func(s, t *slope) int { return s.left.X.Cmp(t.left.X) })
	return slopes
}

func stopsOf(ctx context.Context, slopes []*slope) ([]exact.Number, error) {
	var stops []exact.Number
	for i, s := range slopes {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		stops = append(stops, s.left.X, s.right.X)
		for _, t := range slopes[:i] {
			if s.polygon != t.polygon && boxesMeet(&s.left, &s.right, &t.left, &t.right) && segmentsCross(s.left, s.right, t.left, t.right) {
				stops = append(stops, s.left.X.Add(t.at(s.left.X).Y.Sub(s.left.Y).Div(s.rise.Sub(t.rise))))
			}
		}
	}
	slices.SortFunc(stops, exact.Number.Cmp)
	return slices.CompactFunc(stops, exact.Equal), nil
}

func appendTrapezoid(pieces []exact.Polygon, floor *slope, until exact.Number) []exact.Polygon {
	return append(pieces, exact.Polygon{floor.at(floor.since), floor.at(until), floor.roof.at(until), floor.roof.at(floor.since)})
}

// TotalArea adds up the areas of simple polygons. It goes by halves, since a running total would
// drag an ever longer denominator through every step.
func TotalArea(ctx context.Context, polygons []exact.Polygon) (exact.Number, error) {
	switch len(polygons) {
	case 0:
		return exact.Number{}, nil
	case 1:
		return exact.Area(polygons[0]), nil
	}
	first, _ := TotalArea(ctx, polygons[:len(polygons)/2])
	if err := ctx.Err(); err != nil {
		return exact.Number{}, err
	}
	second, err := TotalArea(ctx, polygons[len(polygons)/2:])
	if err != nil {
		return exact.Number{}, err
	}
	return first.Add(second), nil
}
