package geometry

import (
	"context"
	"slices"

	"truce/armies/exact"
)

// sweepEdge is an edge that is not vertical, from left to right.
type sweepEdge struct {
	left, right exact.Point
	slope       exact.Number // per unit of x
	polygon     int

	// While the edge is the bottom of a trapezoid: its top, and where it began.
	top   *sweepEdge
	since exact.Number
}

func (s *sweepEdge) at(x exact.Number) exact.Point {
	return exact.Point{X: x, Y: s.left.Y.Add(s.slope.Mul(x.Sub(s.left.X)))}
}

// compareAfter orders two edges by their height just to the right of x.
func compareAfter(s, t *sweepEdge, x exact.Number) int {
	rough := func(s *sweepEdge) float64 { return s.left.Y.Float() + s.slope.Float()*(x.Float()-s.left.X.Float()) }
	tolerance := roundingBound * (1 + max(s.slope.Float(), -s.slope.Float()) + max(t.slope.Float(), -t.slope.Float()))
	if gap := rough(s) - rough(t); gap > tolerance {
		return 1
	} else if gap < -tolerance {
		return -1
	}
	if order := s.at(x).Y.Cmp(t.at(x).Y); order != 0 {
		return order
	}
	return s.slope.Cmp(t.slope)
}

// Union cuts the union of simple polygons into convex pieces that do not overlap.
//
// A vertical line sweeps to the right and stops at each corner and crossing. Between stops the
// edges keep their order, so going up through them tells which pairs are the bottom and the top of
// the union. A pair makes one trapezoid for as long as it lasts.
func Union(ctx context.Context, polygons []exact.Polygon) ([]exact.Polygon, error) {
	waiting := sweepEdges(polygons)
	stops, err := sweepStops(ctx, waiting)
	var pieces []exact.Polygon
	setTop := func(bottom, top *sweepEdge, x exact.Number) {
		if bottom.top != top {
			if bottom.top != nil {
				pieces = appendTrapezoid(pieces, bottom, x)
			}
			bottom.top, bottom.since = top, x
		}
	}
	var active []*sweepEdge
	inside := make([]bool, len(polygons))
	for _, x := range stops {
		if err = ctx.Err(); err != nil {
			break
		}
		active = slices.DeleteFunc(active, func(s *sweepEdge) bool {
			if exact.Equal(s.right.X, x) {
				setTop(s, nil, x)
				return true
			}
			return false
		})
		for ; len(waiting) > 0 && exact.Equal(waiting[0].left.X, x); waiting = waiting[1:] {
			active = append(active, waiting[0])
		}
		slices.SortStableFunc(active, func(s, t *sweepEdge) int { return compareAfter(s, t, x) })
		var bottom *sweepEdge
		depth := 0
		for _, s := range active {
			if depth == 0 {
				bottom = s
			} else {
				setTop(s, nil, x)
			}
			inside[s.polygon] = !inside[s.polygon]
			if inside[s.polygon] {
				depth++
				continue
			}
			depth--
			if depth == 0 {
				setTop(bottom, s, x)
			}
		}
	}
	return pieces, err
}

// sweepEdges returns the edges in the order of their left ends.
func sweepEdges(polygons []exact.Polygon) []*sweepEdge {
	var edges []*sweepEdge
	for n, polygon := range polygons {
		for i := range polygon {
			left, right := exact.Edge(polygon, i)
			if left.X.Cmp(right.X) > 0 {
				left, right = right, left
			}
			if run := right.Sub(left); run.X.Sign() != 0 {
				edges = append(edges, &sweepEdge{left: left, right: right, slope: run.Y.Div(run.X), polygon: n})
			}
		}
	}
	slices.SortFunc(edges, func(s, t *sweepEdge) int { return s.left.X.Cmp(t.left.X) })
	return edges
}

// sweepStops returns the x of every corner and crossing, in rising order.
func sweepStops(ctx context.Context, edges []*sweepEdge) ([]exact.Number, error) {
	var stops []exact.Number
	for i, s := range edges {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		stops = append(stops, s.left.X, s.right.X)
		for _, t := range edges[:i] {
			if s.polygon != t.polygon && boxesMeet(&s.left, &s.right, &t.left, &t.right) && segmentsCross(s.left, s.right, t.left, t.right) {
				stops = append(stops, s.left.X.Add(t.at(s.left.X).Y.Sub(s.left.Y).Div(s.slope.Sub(t.slope))))
			}
		}
	}
	slices.SortFunc(stops, exact.Number.Cmp)
	return slices.CompactFunc(stops, exact.Equal), nil
}

func appendTrapezoid(pieces []exact.Polygon, bottom *sweepEdge, until exact.Number) []exact.Polygon {
	return append(pieces, exact.Polygon{bottom.at(bottom.since), bottom.at(until), bottom.top.at(until), bottom.top.at(bottom.since)})
}

// TotalArea adds up the areas of simple polygons. It goes by halves, since a running total would
// have an ever longer denominator, which makes every addition slow.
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
