package edit

import (
	"cmp"
	"math"
	"slices"

	"truce/armies/exact"
)

const (
	snapPixels      = 5
	snapDenominator = 12
)

// pull is a line that would catch a drag.
type pull struct {
	shift exact.Line // the displacements that it catches
	guide exact.Line
	miss  float64 // as a share of the line's reach
}

// Grid returns the least power of ten whose steps are no longer than a pixel.
func Grid(pixel float64) int64 { return int64(math.Pow(10, max(1, math.Ceil(-math.Log10(pixel))))) }

// Displacement turns a displacement of the pointer into fractions, with as few digits as the size of a
// pixel needs. With snap, it is drawn to the lines on which the drag began, to those of other
// camps, and to simple fractions; it returns the one or two that caught it.
func (g *Drag) Displacement(x, y, pixel float64, snap bool) (by exact.Point, guides []exact.Line) {
	grid, from := Grid(pixel), g.points[0]
	by = exact.Point{X: exact.Round(from.X.Float()+x, grid), Y: exact.Round(from.Y.Float()+y, grid)}.Sub(from)
	if !snap {
		return by, nil
	}
	var pulls []pull
	cut, isCut := g.cut()
	for _, d := range exact.Directions() {
		a, b := d.Weights()
		if p := g.strongestPull(d, a*x+b*y, snapPixels*pixel*math.Hypot(a, b)); p.miss < 1 && (!isCut || d == cut.Direction) {
			pulls = append(pulls, p)
		}
	}
	slices.SortStableFunc(pulls, func(p, q pull) int { return cmp.Compare(p.miss, q.miss) })
	switch len(pulls) {
	case 0:
		return by, nil
	case 1:
		along := exact.Line{Direction: exact.Columns, At: by.X}
		if pulls[0].shift.Direction == exact.Columns {
			along = exact.Line{Direction: exact.Rows, At: by.Y}
		}
		return exact.Meet(pulls[0].shift, along), []exact.Line{pulls[0].guide}
	}
	return exact.Meet(pulls[0].shift, pulls[1].shift), []exact.Line{pulls[0].guide, pulls[1].guide}
}

func (g *Drag) strongestPull(d exact.Direction, shift, reach float64) pull {
	best := pull{miss: math.Inf(1)}
	_, isCut := g.cut()
	held := exact.Around(g.points)[d]
	for _, from := range []exact.Number{held.Low, held.High} {
		wanted := from.Float() + shift
		consider := func(to exact.Number, reach float64) {
			if miss := math.Abs(to.Float()-wanted) / reach; miss < best.miss {
				best = pull{exact.Line{Direction: d, At: to.Sub(from)}, exact.Line{Direction: d, At: to}, miss}
			}
		}
		consider(from, reach)
		for i := range g.plots {
			if p := &g.plots[i]; p != g.held {
				consider(p.bounds[d].Low, reach*0.6)
				consider(p.bounds[d].High, reach*0.6)
			}
		}
		// The simpler a fraction, the farther it reaches, or they would leave no room between them.
		for n := int64(1); n <= snapDenominator && (d <= exact.Rows || isCut); n++ {
			consider(exact.Round(wanted, n), reach*min(1, 3.5/float64(n)))
		}
	}
	return best
}
