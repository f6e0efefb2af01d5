package diagram

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"truce/armies"
	"truce/internal/exact"
	"truce/internal/palette"
	"truce/internal/reshape"
)

// Marks is what the editor shows besides the layout.
type Marks struct {
	Density           float64 // pixels per unit of the window
	Bands             []int   // the armies whose lines of attack are shown
	Selected, Hovered reshape.Handle
	Guides            []exact.Line
}

var backdrop = color.RGBA{0xe9, 0xeb, 0xef, 0xff}

// Fit returns the view of the whole square, with room for its scales.
func Fit(size image.Point, density float64) View {
	const scales, margin = 34, 16
	side := math.Floor(max(min(float64(size.X)-2*scales*density, float64(size.Y)-(2*margin+10)*density), 16))
	return View{Point{math.Round((float64(size.X) - side + margin*density) / 2), math.Round((float64(size.Y) - side - 10*density) / 2)}, side}
}

// Editor draws a layout as it is edited.
func Editor(l armies.Layout, v View, size image.Point, m Marks) *Drawing {
	f := newField(l, v, size, m.Density)
	f.background = backdrop
	f.fill(opaque(palette.Paper), v.square())
	f.addGrid()
	f.addBands(m.Bands)
	f.addFrame()
	f.addCamps()
	f.addInitials(17 * f.pen)
	for _, guide := range m.Guides {
		hair := 0.75 * f.pen / v.Side
		f.fill(opaque(accent), v.band(rectangle(Point{}, Point{float64(size.X), float64(size.Y)}), guide.Direction, guide.At.Float()-hair, guide.At.Float()+hair))
	}
	for _, army := range l.Armies {
		for _, camp := range army.Camps {
			for _, vertex := range camp {
				f.fill(opaque(ink), disc(v.Pixel(vertex), 1.7*f.pen))
			}
		}
	}
	f.addHandle(m.Hovered.Within(l), ink)
	f.addHandle(m.Selected.Within(l), accent)
	return f.Drawing
}

// addGrid rules the square at round coordinates, and writes them beside it or, once it has been
// zoomed past the drawing's edge, along that edge.
func (f field) addGrid() {
	places := max(1, int(math.Floor(math.Log10(f.view.Side/(9*f.pen)))))
	steps := math.Pow(10, float64(places))
	stride := 1.0
	for _, s := range []float64{5, 2, 1} {
		if s*f.view.Side/steps >= 44*f.pen || s == 5 {
			stride = s
		}
	}
	size, hair, em := Point{float64(f.size.X), float64(f.size.Y)}, math.Round(f.pen), 11*f.pen
	left, top := f.view.At(Point{})
	right, bottom := f.view.At(size)
	rule := func(from, to float64, draw func(c float64, name string)) {
		for n := math.Ceil(max(from, 0)*steps/stride) * stride; n <= min(to, 1)*steps; n += stride {
			draw(n/steps, strconv.FormatFloat(n/steps, 'f', -1, 64))
		}
	}
	corner, side, faint := f.view.Corner, f.view.Side, translucent(ink, 0x14)
	rule(left, right, func(x float64, name string) {
		at := corner.X + x*side
		f.fill(faint, rectangle(Point{math.Round(at - hair/2), corner.Y}, Point{hair, side}))
		f.labels = append(f.labels, label{name, Point{at, min(corner.Y+side+em, size.Y-em)}, centered, em, faintInk})
	})
	rule(bottom, top, func(y float64, name string) {
		at := corner.Y + (1-y)*side
		f.fill(faint, rectangle(Point{corner.X, math.Round(at - hair/2)}, Point{side, hair}))
		f.labels = append(f.labels, label{name, Point{max(corner.X-em/2, float64(places+2)*em*0.62), at}, trailing, em, faintInk})
	})
}

// addHandle rings the vertices of the handle's camp, and fills those that it holds.
func (f field) addHandle(h reshape.Handle, c color.RGBA) {
	if h.Part < reshape.Camp {
		return
	}
	camp, held := f.view.polygon(f.layout.Armies[h.Army].Camps[h.Camp]), f.view.polygon(h.Points(f.layout))
	f.outline(opaque(c), 1.8, camp)
	if h.Part == reshape.Edge {
		f.outline(opaque(palette.Paper), 6.5, held)
		f.outline(opaque(c), 4, held)
	}
	for _, vertex := range camp {
		f.fill(opaque(c), disc(vertex, 4.2*f.pen))
		f.fill(opaque(palette.Paper), disc(vertex, 2.7*f.pen))
	}
	if h.Part == reshape.Vertex {
		f.fill(opaque(palette.Paper), disc(held[0], 7.2*f.pen))
		f.fill(opaque(c), disc(held[0], 5.8*f.pen))
	}
}
