package hexpicture

import (
	"image"
	"image/color"
	"math"
	"math/cmplx"

	"truce/sim/hex"
)

// shape paints around a segment, wherever depth says that a point is inside by some pixels.
func (c canvas) shape(from, to complex128, reach float64, ink color.RGBA, depth func(p complex128) float64) {
	bounds := image.Rect(int(real(from)), int(imag(from)), int(real(to)), int(imag(to))).Inset(-int(reach) - 2).Intersect(c.Rect)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if cover := depth(complex(float64(x)+0.5, float64(y)+0.5)) + 0.5; cover > 0 {
				c.SetRGBA(x, y, mix(c.RGBAAt(x, y), ink, min(cover, 1)*float64(ink.A)/255))
			}
		}
	}
}

func length(p complex128) float64 { return math.Sqrt(real(p)*real(p) + imag(p)*imag(p)) }

func (c canvas) disc(center complex128, radius float64, ink color.RGBA) {
	c.shape(center, center, radius, ink, func(p complex128) float64 { return radius - length(p-center) })
}

func (c canvas) ring(center complex128, radius, width float64, ink color.RGBA) {
	c.shape(center, center, radius+width, ink, func(p complex128) float64 { return width/2 - math.Abs(radius-length(p-center)) })
}

func (c canvas) line(from, to complex128, width float64, ink color.RGBA) {
	span := length(to - from)
	undo := cmplx.Conj(to-from) / complex(span, 0) // turns the line onto the real axis
	c.shape(from, to, width, ink, func(p complex128) float64 {
		p = (p - from) * undo
		return width/2 - length(p-complex(min(max(real(p), 0), span), 0))
	})
}

// border outlines the cells within a distance of one.
func (c canvas) border(center hex.Cell, distance int, width float64, ink color.RGBA) {
	for _, cell := range append(center.Within(distance), center) {
		for _, n := range cell.Neighbors() {
			if center.Distance(n) > distance {
				middle, half := (c.pixelOf(cell)+c.pixelOf(n))/2, (c.pixelOf(n)-c.pixelOf(cell))*(0.25i/columnWidth)
				c.line(middle-half, middle+half, width, ink)
			}
		}
	}
}

// label centers a text of some share of a cell's height.
func (c canvas) label(text string, center complex128, share float64, ink color.RGBA) {
	line := c.font.Set(text, int(share*c.scale))
	line.Draw(c.RGBA, image.Pt(int(math.Round(real(center))), int(math.Round(imag(center)))).Sub(line.Size().Div(2)), ink)
}
