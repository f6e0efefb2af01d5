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
	pitchGrid                   = 100
	smallestPitch, largestPitch = 1, 5 // half a side, in steps of the grid
	pitchWithoutRoom            = 3
)

// AddCampAt adds a square camp around a point, as large as is safe there. Where none is safe, it
// starts a war.
func AddCampAt(l armies.Layout, army int, x, y float64) (armies.Layout, Handle) {
	half := min(safeHalf(attack.LinesOf(l).Against(army), x, y), largestPitch)
	if half < smallestPitch {
		half = pitchWithoutRoom
	}
	around := func(c float64) exact.Span {
		middle := min(max(int64(math.Round(c*pitchGrid)), half), pitchGrid-half)
		return exact.Span{Low: exact.Ratio(middle-half, pitchGrid), High: exact.Ratio(middle+half, pitchGrid)}
	}
	o := exact.UnitSquare()
	o[exact.Columns], o[exact.Rows] = around(x), around(y)
	return withCamp(l, army, o.Polygon())
}

// safeHalf returns half the side of the largest safe square around the grid's point nearest to
// (x, y), in steps of the grid.
func safeHalf(attacked geometry.Lines, x, y float64) int64 {
	x, y = math.Round(x*pitchGrid), math.Round(y*pitchGrid)
	half := min(x, y, pitchGrid-x, pitchGrid-y)
	for _, d := range exact.Directions() {
		a, b := d.Weights()
		for _, s := range attacked[d] {
			apart := max(s.Low.Float()*pitchGrid-(a*x+b*y), a*x+b*y-s.High.Float()*pitchGrid)
			half = min(half, apart/(math.Abs(a)+math.Abs(b))-1e-9)
		}
	}
	return int64(max(half, 0))
}

// AddCamp adds a camp on open ground: where it can be largest and safe, or else farthest from any other.
func AddCamp(l armies.Layout, army int) (armies.Layout, Handle) {
	attacked, plots := attack.LinesOf(l).Against(army), plotsOf(l)
	var best [3]float64 // merit, x, y
	for row := pitchWithoutRoom; row <= pitchGrid-pitchWithoutRoom; row++ {
		for column := pitchWithoutRoom; column <= pitchGrid-pitchWithoutRoom; column++ {
			x, y := float64(column)/pitchGrid, float64(row)/pitchGrid
			open := min(x, y, 1-x, 1-y)
			for i := range plots {
				xs, ys := &plots[i].bounds[exact.Columns], &plots[i].bounds[exact.Rows]
				open = min(open, max(xs.Low.Float()-x, x-xs.High.Float(), ys.Low.Float()-y, y-ys.High.Float(), 0))
			}
			spot := [3]float64{math.Floor(min(float64(safeHalf(attacked, x, y)), open*pitchGrid, largestPitch)) + open, x, y}
			if slices.Compare(spot[:], best[:]) > 0 {
				best = spot
			}
		}
	}
	return AddCampAt(l, army, best[1], best[2])
}
