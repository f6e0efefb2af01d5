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

var backgroundColor = color.RGBA{0xe9, 0xeb, 0xef, 0xff}

// Fit returns the view of the whole square, with room for the labels of its axes.
func Fit(size image.Point, density float64) View {
	const labelRoom, margin = 34, 16
	side := math.Floor(max(min(float64(size.X)-2*labelRoom*density, float64(size.Y)-(2*margin+10)*density), 16))
	return View{figure.Pt(math.Round((float64(size.X)-side+margin*density)/2), math.Round((float64(size.Y)-side-10*density)/2)), side}
}

// drawEditor draws a layout as it is edited.
func drawEditor(l armies.Layout, v View, size image.Point, m Marks) *figure.Drawing {
	b := newBuilder(l, v, size, m.Density)
	b.Background = backgroundColor
	b.Fill(figure.Opaque(palette.Paper), v.square())
	b.addGrid()
	b.addBands(m.AttackLines)
	b.addFrame()
	b.addCamps()
	b.addInitials(17 * b.Pen)
	for _, guide := range m.Guides {
		halfWidth := 0.75 * b.Pen / v.Side
		b.Fill(figure.Opaque(figure.Accent), v.band(figure.Rectangle(figure.Point{}, figure.Pt(float64(size.X), float64(size.Y))), guide.Direction, guide.At.Float()-halfWidth, guide.At.Float()+halfWidth))
	}
	for _, army := range l.Armies {
		for _, camp := range army.Camps {
			for _, vertex := range camp {
				b.Fill(figure.Opaque(figure.Ink), figure.Disc(v.Pixel(vertex), 1.7*b.Pen))
			}
		}
	}
	b.addHandle(m.Hovered.Within(l), figure.Ink)
	b.addHandle(m.Selected.Within(l), figure.Accent)
	return b.Drawing
}

// addGrid draws lines at round coordinates, and labels them beside the square or, once that has been
// zoomed past the drawing's edge, along that edge.
func (b builder) addGrid() {
	size := figure.Pt(float64(b.Size.X), float64(b.Size.Y))
	corner, side := b.view.Corner, b.view.Side
	lineColor, lineWidth := figure.Translucent(figure.Ink, 0x14), math.Round(b.Pen)
	em := 11 * b.Pen
	leastStep := min(4*em/side, 0.5)
	label := func(c float64) string { return strconv.FormatFloat(c, 'f', -1, 64) }
	decimals := math.Ceil(-math.Log10(leastStep))
	labelWidth := (2 + decimals) * 0.62 * em
	left, top := b.view.At(figure.Point{})
	right, bottom := b.view.At(size)
	for _, x := range figure.Ticks(max(left, 0), min(right, 1), leastStep) {
		at := corner.X + x*side
		b.Fill(lineColor, figure.Rectangle(figure.Pt(math.Round(at-lineWidth/2), corner.Y), figure.Pt(lineWidth, side)))
		b.Write(label(x), figure.Pt(at, min(corner.Y+side+em, size.Y-em)), figure.Centered, em, figure.FaintInk)
	}
	for _, y := range figure.Ticks(max(bottom, 0), min(top, 1), leastStep) {
		at := corner.Y + (1-y)*side
		b.Fill(lineColor, figure.Rectangle(figure.Pt(corner.X, math.Round(at-lineWidth/2)), figure.Pt(side, lineWidth)))
		b.Write(label(y), figure.Pt(max(corner.X-em/2, labelWidth), at), figure.Trailing, em, figure.FaintInk)
	}
}

// addHandle outlines the handle's camp and its vertices, and highlights the vertex or edge that the handle is.
func (b builder) addHandle(h edit.Handle, c color.RGBA) {
	if h.Part < edit.Camp {
		return
	}
	camp, part := b.view.polygon(b.layout.Armies[h.Army].Camps[h.Camp]), b.view.polygon(h.Points(b.layout))
	b.Outline(figure.Opaque(c), 1.8, camp)
	if h.Part == edit.Edge {
		b.Outline(figure.Opaque(palette.Paper), 6.5, part)
		b.Outline(figure.Opaque(c), 4, part)
	}
	for _, vertex := range camp {
		b.Fill(figure.Opaque(c), figure.Disc(vertex, 4.2*b.Pen))
		b.Fill(figure.Opaque(palette.Paper), figure.Disc(vertex, 2.7*b.Pen))
	}
	if h.Part == edit.Vertex {
		b.Fill(figure.Opaque(palette.Paper), figure.Disc(part[0], 7.2*b.Pen))
		b.Fill(figure.Opaque(c), figure.Disc(part[0], 5.8*b.Pen))
	}
}
