package diagram

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"truce/armies"
	"truce/armies/edit"
	"truce/armies/exact"
	"truce/internal/figure"
	"truce/internal/palette"
)

// Marks is what the editor shows besides the layout.
type Marks struct {
	Density           float64 // pixels per unit of the window
	AttackLines       []int   // the armies whose lines of attack are shown
	Selected, Hovered edit.Handle
	Guides            []exact.Line
}

var backdrop = color.RGBA{0xe9, 0xeb, 0xef, 0xff}

// Fit returns the view of the whole square, with room for its scales.
func Fit(size image.Point, density float64) View {
	const scales, margin = 34, 16
	side := math.Floor(max(min(float64(size.X)-2*scales*density, float64(size.Y)-(2*margin+10)*density), 16))
	return View{figure.Pt(math.Round((float64(size.X)-side+margin*density)/2), math.Round((float64(size.Y)-side-10*density)/2)), side}
}

// Editor draws a layout as it is edited.
func Editor(l armies.Layout, v View, size image.Point, m Marks) *figure.Drawing {
	f := newBuilder(l, v, size, m.Density)
	f.Background = backdrop
	f.Fill(figure.Opaque(palette.Paper), v.square())
	f.addGrid()
	f.addBands(m.AttackLines)
	f.addFrame()
	f.addCamps()
	f.addInitials(17 * f.Pen)
	for _, guide := range m.Guides {
		hair := 0.75 * f.Pen / v.Side
		f.Fill(figure.Opaque(figure.Accent), v.band(figure.Rectangle(figure.Point{}, figure.Pt(float64(size.X), float64(size.Y))), guide.Direction, guide.At.Float()-hair, guide.At.Float()+hair))
	}
	for _, army := range l.Armies {
		for _, camp := range army.Camps {
			for _, vertex := range camp {
				f.Fill(figure.Opaque(figure.Ink), figure.Disc(v.Pixel(vertex), 1.7*f.Pen))
			}
		}
	}
	f.addHandle(m.Hovered.Within(l), figure.Ink)
	f.addHandle(m.Selected.Within(l), figure.Accent)
	return f.Drawing
}

// addGrid rules the square at round coordinates, and writes them beside it or, once it has been
// zoomed past the drawing's edge, along that edge.
func (f builder) addGrid() {
	places := max(1, int(math.Floor(math.Log10(f.view.Side/(9*f.Pen)))))
	steps := math.Pow(10, float64(places))
	stride := 1.0
	for _, s := range []float64{5, 2, 1} {
		if s*f.view.Side/steps >= 44*f.Pen || s == 5 {
			stride = s
		}
	}
	size, hair, em := figure.Pt(float64(f.Size.X), float64(f.Size.Y)), math.Round(f.Pen), 11*f.Pen
	left, top := f.view.At(figure.Point{})
	right, bottom := f.view.At(size)
	rule := func(from, to float64, draw func(c float64, name string)) {
		for n := math.Ceil(max(from, 0)*steps/stride) * stride; n <= min(to, 1)*steps; n += stride {
			draw(n/steps, strconv.FormatFloat(n/steps, 'f', -1, 64))
		}
	}
	corner, side, faint := f.view.Corner, f.view.Side, figure.Translucent(figure.Ink, 0x14)
	rule(left, right, func(x float64, name string) {
		at := corner.X + x*side
		f.Fill(faint, figure.Rectangle(figure.Pt(math.Round(at-hair/2), corner.Y), figure.Pt(hair, side)))
		f.Write(name, figure.Pt(at, min(corner.Y+side+em, size.Y-em)), figure.Centered, em, figure.FaintInk)
	})
	rule(bottom, top, func(y float64, name string) {
		at := corner.Y + (1-y)*side
		f.Fill(faint, figure.Rectangle(figure.Pt(corner.X, math.Round(at-hair/2)), figure.Pt(side, hair)))
		f.Write(name, figure.Pt(max(corner.X-em/2, float64(places+2)*em*0.62), at), figure.Trailing, em, figure.FaintInk)
	})
}

// addHandle rings the vertices of the handle's camp, and fills those that it holds.
func (f builder) addHandle(h edit.Handle, c color.RGBA) {
	if h.Part < edit.Camp {
		return
	}
	camp, held := f.view.polygon(f.layout.Armies[h.Army].Camps[h.Camp]), f.view.polygon(h.Points(f.layout))
	f.Outline(figure.Opaque(c), 1.8, camp)
	if h.Part == edit.Edge {
		f.Outline(figure.Opaque(palette.Paper), 6.5, held)
		f.Outline(figure.Opaque(c), 4, held)
	}
	for _, vertex := range camp {
		f.Fill(figure.Opaque(c), figure.Disc(vertex, 4.2*f.Pen))
		f.Fill(figure.Opaque(palette.Paper), figure.Disc(vertex, 2.7*f.Pen))
	}
	if h.Part == edit.Vertex {
		f.Fill(figure.Opaque(palette.Paper), figure.Disc(held[0], 7.2*f.Pen))
		f.Fill(figure.Opaque(c), figure.Disc(held[0], 5.8*f.Pen))
	}
}
