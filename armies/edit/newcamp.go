package edit

import (
	"math"
	"slices"

	"truce/armies"
	"truce/armies/exact"
	"truce/armies/internal/attack"
	"truce/armies/internal/geometry"
)

// New camps are squares, with their corners on a grid of hundredths.
const (
	campGrid                  = 100
	smallestHalf, largestHalf = 1, 5 // half a side, in steps of the grid
	unsafeHalf                = 3    // where no camp is safe
)

// AddCampAt adds a square camp around a point, as large as is safe there. Where none is safe, the
// camp is added anyway, and the layout is then at war.
func AddCampAt(l armies.Layout, army int, x, y float64) (armies.Layout, Handle) {
	half := min(safeHalf(attack.LinesOf(l).Against(army), x, y), largestHalf)
	if half < smallestHalf {
		half = unsafeHalf
	}
	around := func(c float64) exact.Span {
		middle := min(max(int64(math.Round(c*campGrid)), half), campGrid-half)
		return exact.Span{Low: exact.Ratio(middle-half, campGrid), High: exact.Ratio(middle+half, campGrid)}
	}
	o := exact.UnitSquare()
	o[exact.Columns], o[exact.Rows] = around(x), around(y)
	return withCamp(l, army, o.Polygon())
}

// safeHalf returns half the side of the largest safe square around the grid's point nearest to
// (x, y), in steps of the grid.
func safeHalf(attacked geometry.Lines, x, y float64) int64 {
	x, y = math.Round(x*campGrid), math.Round(y*campGrid)
	half := min(x, y, campGrid-x, campGrid-y)
	for _, d := range exact.Directions() {
		a, b := d.Weights()
		for _, s := range attacked[d] {
			apart := max(s.Low.Float()*campGrid-(a*x+b*y), a*x+b*y-s.High.Float()*campGrid)
			half = min(half, apart/(math.Abs(a)+math.Abs(b))-1e-9)
		}
	}
	return int64(max(half, 0))
}

// AddCamp adds a camp in open space: where it can be largest and safe, or else farthest from any other.
func AddCamp(l armies.Layout, army int) (armies.Layout, Handle) {
	attacked, camps := attack.LinesOf(l).Against(army), boundedCamps(l)
	var best [3]float64 // rating, x, y
	for row := unsafeHalf; row <= campGrid-unsafeHalf; row++ {
		for column := unsafeHalf; column <= campGrid-unsafeHalf; column++ {
			x, y := float64(column)/campGrid, float64(row)/campGrid
			open := min(x, y, 1-x, 1-y)
			for i := range camps {
				xs, ys := &camps[i].bounds[exact.Columns], &camps[i].bounds[exact.Rows]
				open = min(open, max(xs.Low.Float()-x, x-xs.High.Float(), ys.Low.Float()-y, y-ys.High.Float(), 0))
			}
			spot := [3]float64{math.Floor(min(float64(safeHalf(attacked, x, y)), open*campGrid, largestHalf)) + open, x, y}
			if slices.Compare(spot[:], best[:]) > 0 {
				best = spot
			}
		}
	}
	return AddCampAt(l, army, best[1], best[2])
}
