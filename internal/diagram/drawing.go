// Package diagram draws layouts of armies. A layout becomes a list of shapes and labels, and the
// same list is painted on the screen, written as a PNG, or written as an SVG.
package diagram

import (
	"image"
	"image/color"
)

// Drawing is shapes with labels on top.
type Drawing struct {
	size       image.Point
	background color.RGBA
	pen        float64 // the width of an ordinary line, which sets the hatching's too
	shapes     []shape
	labels     []label
}

// shape is the union of some polygons, or their borders.
type shape struct {
	polygons []polygon
	color    color.NRGBA
	stroke   float64 // the width of the border, or 0 to fill
	hatched  bool
	title    string // what it is, for an SVG's tooltips
}

// label is a line of text, centered on a height.
type label struct {
	text  string
	at    Point
	align float64 // the share of the text that is left of at
	size  float64
	color color.RGBA
}

const (
	leading  = 0
	centered = 0.5
	trailing = 1
)

// Hatching runs at an angle that is none of the four directions of attack. Lengths are in pens.
const (
	hatchDegrees = 22.5
	hatchPeriod  = 6
	hatchWidth   = 1.6
)

var (
	ink      = color.RGBA{0x22, 0x25, 0x2b, 0xff}
	faintInk = color.RGBA{0x5c, 0x62, 0x6c, 0xff}
	accent   = color.RGBA{0x14, 0x5a, 0xf0, 0xff}
)

func translucent(c color.RGBA, alpha uint8) color.NRGBA { return color.NRGBA{c.R, c.G, c.B, alpha} }

func opaque(c color.RGBA) color.NRGBA { return translucent(c, 0xff) }

func (d *Drawing) fill(c color.NRGBA, polygons ...polygon) {
	d.add(shape{polygons: polygons, color: c})
}

func (d *Drawing) outline(c color.NRGBA, pens float64, polygons ...polygon) {
	d.add(shape{polygons: polygons, color: c, stroke: pens * d.pen})
}

func (d *Drawing) add(s shape) {
	given := s.polygons
	s.polygons = nil
	for _, p := range given {
		if len(p) > 0 {
			s.polygons = append(s.polygons, p.clockwise())
		}
	}
	if s.polygons != nil {
		d.shapes = append(d.shapes, s)
	}
}
