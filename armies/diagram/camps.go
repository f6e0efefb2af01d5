// Package diagram draws layouts of armies, for the editor and for export alike.
package diagram

import (
	"image"
	"math"

	"truce/armies"
	"truce/armies/exact"
	"truce/armies/internal/attack"
	"truce/internal/figure"
	"truce/internal/palette"
	"truce/internal/text"
)

// builder is a layout on its way into a drawing.
type builder struct {
	*figure.Drawing
	layout armies.Layout
	view   View
	reach  attack.Lines
}

func newBuilder(l armies.Layout, v View, size image.Point, pen float64) builder {
	return builder{&figure.Drawing{Size: size, Background: palette.Paper, Pen: pen}, l, v, attack.LinesOf(l)}
}

// addFrame draws the border just outside the square, where it hides nothing.
func (f builder) addFrame() {
	width := math.Ceil(f.Pen)
	f.Add(figure.Shape{
		Polygons: []figure.Polygon{figure.Rectangle(f.view.Corner.Sub(figure.Pt(width, width).Times(0.5)), figure.Pt(f.view.Side+width, f.view.Side+width))},
		Color:    figure.Opaque(figure.Ink), Stroke: width,
	})
}

// addBands tints the lines along which some armies attack. The directions lie over each other, so
// the more ways a point is attacked, the darker it is.
func (f builder) addBands(attackers []int) {
	alpha := uint8(0x2a)
	if len(attackers) > 1 {
		alpha = 0x1c
	}
	for _, army := range attackers {
		for _, d := range exact.Directions() {
			for _, lines := range f.reach[army][d] {
				f.Fill(figure.Translucent(f.layout.Armies[army].Color, alpha), f.view.band(f.view.square(), d, lines.Low.Float(), lines.High.Float()))
			}
		}
	}
}

// addCamps draws the borders last, so that a camp under another still shows.
func (f builder) addCamps() {
	var all []figure.Polygon
	for _, army := range f.layout.Armies {
		for _, camp := range army.Camps {
			all = append(all, f.view.polygon(camp))
			f.Add(figure.Shape{Polygons: []figure.Polygon{all[len(all)-1]}, Color: figure.Opaque(army.Color), Title: army.Name})
		}
	}
	if f.reach.AtWar() {
		f.addHatching()
	}
	for _, p := range all {
		f.Outline(figure.Translucent(figure.Ink, 0xc0), 1, p)
	}
}

func (f builder) addHatching() {
	var attacked []figure.Polygon
	for i, army := range f.layout.Armies {
		enemies := f.reach.Against(i)
		for _, camp := range army.Camps {
			p, bounds := f.view.polygon(camp), exact.Around(camp)
			for _, d := range exact.Directions() {
				for _, lines := range enemies[d].Overlapping(bounds[d]) {
					attacked = append(attacked, f.view.band(p, d, lines.Low.Float(), lines.High.Float()))
				}
			}
		}
	}
	f.Fill(figure.Translucent(palette.Paper, 0x78), attacked...)
	f.Add(figure.Shape{Polygons: attacked, Color: figure.Translucent(figure.Ink, 0xb0), Hatched: true})
}

// addInitials letters each camp that has the room.
func (f builder) addInitials(largest float64) {
	for i, initial := range text.Initials(f.layout.Names()) {
		army := f.layout.Armies[i]
		for _, camp := range army.Camps {
			at, depth := f.view.polygon(camp).LabelPoint()
			if size := min(largest, 1.3*depth); size >= largest/2 {
				f.Fill(figure.Opaque(army.Color), figure.Disc(at, 0.7*size)) // in case of hatching
				f.Write(initial, at, figure.Centered, math.Round(size), palette.InkOn(army.Color))
			}
		}
	}
}
