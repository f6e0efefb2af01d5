// This file turns the pointer's movement into exact fractions, and snaps it to lines.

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

// snapLine is a line that a drag could snap to.
type snapLine struct {
	shift    exact.Line // the displacements that end on the line
	guide    exact.Line
	distance float64 // from the pointer, as a share of the line's snap radius
}

// Grid returns the least power of ten whose steps are no longer than a pixel.
func Grid(pixel float64) int64 { return int64(math.Pow(10, max(1, math.Ceil(-math.Log10(pixel))))) }

// Displacement turns a movement of the pointer into fractions, with as few digits as the size of a
// pixel needs. With snap, it snaps to the lines on which the drag began, to those of other camps,
// and to simple fractions; guides are the one or two lines that it snapped to.
func (drag *Drag) Displacement(x, y, pixel float64, snap bool) (by exact.Point, guides []exact.Line) {
	grid, from := Grid(pixel), drag.points[0]
	by = exact.Point{X: exact.Round(from.X.Float()+x, grid), Y: exact.Round(from.Y.Float()+y, grid)}.Sub(from)
	if !snap {
		return by, nil
	}
	var snaps []snapLine
	cut, isCut := drag.cut()
	for _, d := range exact.Directions() {
		a, b := d.Weights()
		if p := drag.bestSnap(d, a*x+b*y, snapPixels*pixel*math.Hypot(a, b)); p.distance < 1 && (!isCut || d == cut.Direction) {
			snaps = append(snaps, p)
		}
	}
	slices.SortStableFunc(snaps, func(p, q snapLine) int { return cmp.Compare(p.distance, q.distance) })
	switch len(snaps) {
	case 0:
		return by, nil
	case 1:
		along := exact.Line{Direction: exact.Columns, At: by.X}
		if snaps[0].shift.Direction == exact.Columns {
			along = exact.Line{Direction: exact.Rows, At: by.Y}
		}
		return exact.Meet(snaps[0].shift, along), []exact.Line{snaps[0].guide}
	}
	return exact.Meet(snaps[0].shift, snaps[1].shift), []exact.Line{snaps[0].guide, snaps[1].guide}
}

// bestSnap returns the line of one direction that is nearest, for its radius, to a shift of the drag.
func (drag *Drag) bestSnap(d exact.Direction, shift, radius float64) snapLine {
	best := snapLine{distance: math.Inf(1)}
	_, isCut := drag.cut()
	start := exact.Around(drag.points)[d]
	for _, from := range []exact.Number{start.Low, start.High} {
		wanted := from.Float() + shift
		consider := func(to exact.Number, radius float64) {
			if distance := math.Abs(to.Float()-wanted) / radius; distance < best.distance {
				best = snapLine{exact.Line{Direction: d, At: to.Sub(from)}, exact.Line{Direction: d, At: to}, distance}
			}
		}
		consider(from, radius)
		for i := range drag.camps {
			if c := &drag.camps[i]; c != drag.dragged {
				consider(c.bounds[d].Low, radius*0.6)
				consider(c.bounds[d].High, radius*0.6)
			}
		}
		// Larger denominators get smaller radii, or they would leave no room between them.
		for n := int64(1); n <= snapDenominator && (d <= exact.Rows || isCut); n++ {
			consider(exact.Round(wanted, n), radius*min(1, 3.5/float64(n)))
		}
	}
	return best
}
