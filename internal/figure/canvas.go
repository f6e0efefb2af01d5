package figure

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"truce/internal/palette"
)

// Canvas paints simple shapes straight into an image, and clips them to its bounds.
//
// It is for frames with thousands of small marks, which a Drawing would first have to turn into
// polygons; BenchmarkDiscs compares the two. Disc, Ring and Line need an opaque image and color.
type Canvas struct{ *image.RGBA }

// FillRect fills whole pixels, blending if the color is translucent.
func (c Canvas) FillRect(r image.Rectangle, ink color.Color) {
	draw.Draw(c.RGBA, r, image.NewUniform(ink), image.Point{}, draw.Over)
}

// Border paints a border just inside a rectangle.
func (c Canvas) Border(r image.Rectangle, width int, ink color.Color) {
	for _, side := range Sides(r, width) {
		c.FillRect(side, ink)
	}
}

// Sides returns the four parts of a border just inside a rectangle. They do not overlap.
func Sides(r image.Rectangle, width int) [4]image.Rectangle {
	inner := r.Inset(width)
	return [4]image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, inner.Min.Y),
		image.Rect(r.Min.X, inner.Max.Y, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y),
		image.Rect(inner.Max.X, inner.Min.Y, r.Max.X, inner.Max.Y),
	}
}

// Disc fills a circle.
func (c Canvas) Disc(center Point, radius float64, ink color.RGBA) {
	c.Line(center, center, 2*radius, ink)
}

// Ring draws a circle with a line of some width.
func (c Canvas) Ring(center Point, radius, width float64, ink color.RGBA) {
	c.paintNear(center, center, radius-width/2, radius+width/2, ink)
}

// Line draws a segment with round ends.
func (c Canvas) Line(from, to Point, width float64, ink color.RGBA) {
	c.paintNear(from, to, -1, width/2, ink)
}

// paintNear paints the points whose distance from a segment is between inner and outer, with
// antialiased edges.
func (c Canvas) paintNear(from, to Point, inner, outer float64, ink color.RGBA) {
	bounds := image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y)).Inset(-int(outer) - 2).Intersect(c.Rect)
	length, direction := from.Distance(to), Point{X: 1}
	if length > 0 {
		direction = to.Sub(from).Times(1 / length)
	}
	// Most pixels are wholly outside or inside, which the squared distance tells without a root.
	outside, inside := (outer+0.5)*(outer+0.5), 0.0
	if inner < -0.5 && outer > 0.5 {
		inside = (outer - 0.5) * (outer - 0.5)
	}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			p := Point{float64(x) + 0.5, float64(y) + 0.5}.Sub(from)
			along, across := p.Dot(direction), p.cross(direction)
			if along > length {
				along -= length
			} else if along > 0 {
				along = 0
			}
			squared := along*along + across*across
			if squared < inside {
				c.SetRGBA(x, y, ink)
			} else if squared < outside {
				distance := math.Sqrt(squared)
				if cover := min(outer-distance, distance-inner, 0.5) + 0.5; cover > 0 {
					c.SetRGBA(x, y, palette.Mix(c.RGBAAt(x, y), ink, cover))
				}
			}
		}
	}
}
