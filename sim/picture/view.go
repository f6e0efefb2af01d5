package picture

import (
	"image"
	"math"

	"truce/sim/board"
	"truce/sim/grid"
)

// View is a camera on the board.
//
// Its scales put the edges of pixels on the edges of cells, at worst on every second one. Any
// other scale would beat against a repeating pattern and show as moiré.
type View struct {
	X, Y  float64 // the position in the middle
	Scale float64 // pixels per cell
}

// Rungs of the zoom ladder, two to each doubling.
const (
	lowestRung  = -36
	highestRung = 18
)

// rungScale returns 1, 1.5, 2, 3, 4, 6 and so on from rung 0 upward, and their inverses downward.
func rungScale(rung int) float64 {
	if rung < 0 {
		return 1 / rungScale(-rung)
	}
	return math.Ldexp(1+float64(rung%2)/2, rung/2)
}

// rungUnder returns the highest rung whose scale is at most the given one, or else the lowest.
func rungUnder(scale float64) int {
	rung := highestRung
	for rung > lowestRung && rungScale(rung) > scale {
		rung--
	}
	return rung
}

// Fit returns the closest view that shows all of a region in a number of pixels.
func Fit(r grid.Region, size image.Point) View {
	const slack = 1 + 1e-6 // so that a view's own region fits it, despite rounding
	scale := slack * min(float64(size.X)/r.Width(), float64(size.Y)/r.Height())
	if scale >= 2 {
		scale = min(math.Floor(scale), rungScale(highestRung))
	} else {
		scale = rungScale(rungUnder(scale))
	}
	return View{(r.Left + r.Right) / 2, (r.Bottom + r.Top) / 2, scale}
}

// pixels returns the part of the lattice that the view shows in a number of pixels.
func (v View) pixels(size image.Point) image.Rectangle {
	left := math.Round((v.X-0.5)*v.Scale - float64(size.X)/2)
	top := math.Round((0.5-v.Y)*v.Scale - float64(size.Y)/2)
	return image.Rectangle{Max: size}.Add(image.Pt(int(left), int(top)))
}

// Region returns what the view shows in a number of pixels.
func (v View) Region(size image.Point) grid.Region {
	p := v.pixels(size)
	return grid.Region{
		Left: 0.5 + float64(p.Min.X)/v.Scale, Right: 0.5 + float64(p.Max.X)/v.Scale,
		Top: 0.5 - float64(p.Min.Y)/v.Scale, Bottom: 0.5 - float64(p.Max.Y)/v.Scale,
	}
}

// Mapping returns how the view lays a number of pixels over the board.
func (v View) Mapping(size image.Point) board.Mapping {
	r := v.Region(size)
	return board.Mapping{Left: r.Left, Top: r.Top, Step: 1 / v.Scale}
}

// Position returns what lies under the middle of a pixel.
func (v View) Position(pixel, size image.Point) (x, y float64) {
	r := v.Region(size)
	return r.Left + (float64(pixel.X)+0.5)/v.Scale, r.Top - (float64(pixel.Y)+0.5)/v.Scale
}

// Pan returns the view after the board has been dragged right and down by some pixels.
func (v View) Pan(right, down float64) View {
	const farthest = 2e8 // beyond any piece, and with the widest view still a sound region
	v.X = min(max(v.X-right/v.Scale, -farthest), farthest)
	v.Y = min(max(v.Y+down/v.Scale, -farthest), farthest)
	return v
}

// Zoom returns the view some rungs closer, or farther if negative. What lies under the pixel stays there.
func (v View) Zoom(rungs int, pixel, size image.Point) View {
	if rungs == 0 {
		return v
	}
	rung := rungUnder(v.Scale)
	if rungs < 0 && rungScale(rung) < v.Scale {
		rung++
	}
	right, down := float64(pixel.X)+0.5-float64(size.X)/2, float64(pixel.Y)+0.5-float64(size.Y)/2
	v = v.Pan(-right, -down)
	v.Scale = rungScale(min(max(rung+rungs, lowestRung), highestRung))
	return v.Pan(right, down)
}
