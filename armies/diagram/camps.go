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

// builder adds the parts of a layout to a drawing.
type builder struct {
	*figure.Drawing
	layout  armies.Layout
	view    View
	attacks attack.Lines
}

func newBuilder(l armies.Layout, v View, size image.Point, pen float64) builder {
	return builder{&figure.Drawing{Size: size, Background: palette.Paper, Pen: pen}, l, v, attack.LinesOf(l)}
}

// addFrame draws the border just outside the square, where it hides nothing.
func (b builder) addFrame() {
	width := math.Ceil(b.Pen)
	b.Add(figure.Shape{
		Polygons: []figure.Polygon{figure.Rectangle(b.view.Corner.Sub(figure.Pt(width, width).Times(0.5)), figure.Pt(b.view.Side+width, b.view.Side+width))},
		Color:    figure.Opaque(figure.Ink), Stroke: width,
	})
}

// addBands tints the lines along which some armies attack. The directions lie over each other, so
// the more ways a point is attacked, the darker it is.
func (b builder) addBands(attackers []int) {
	alpha := uint8(0x2a)
	if len(attackers) > 1 {
		alpha = 0x1c
	}
	for _, army := range attackers {
		for _, d := range exact.Directions() {
			for _, lines := range b.attacks[army][d] {
				b.Fill(figure.Translucent(b.layout.Armies[army].Color, alpha), b.view.band(b.view.square(), d, lines.Low.Float(), lines.High.Float()))
			}
		}
	}
}

// addCamps fills the camps. It draws their borders last, so that a camp under another still shows.
func (b builder) addCamps() {
	var all []figure.Polygon
	for _, army := range b.layout.Armies {
		for _, camp := range army.Camps {
			polygon := b.view.polygon(camp)
			all = append(all, polygon)
			b.Add(figure.Shape{Polygons: []figure.Polygon{polygon}, Color: figure.Opaque(army.Color), Title: army.Name})
		}
	}
	if b.attacks.AtWar() {
		b.addHatching()
	}
	for _, p := range all {
		b.Outline(figure.Translucent(figure.Ink, 0xc0), 1, p)
	}
}

// addHatching hatches the parts of camps that an enemy attacks.
func (b builder) addHatching() {
	var attacked []figure.Polygon
	for i, army := range b.layout.Armies {
		enemies := b.attacks.Against(i)
		for _, camp := range army.Camps {
			p, bounds := b.view.polygon(camp), exact.Around(camp)
			for _, d := range exact.Directions() {
				for _, lines := range enemies[d].Overlapping(bounds[d]) {
					attacked = append(attacked, b.view.band(p, d, lines.Low.Float(), lines.High.Float()))
				}
			}
		}
	}
	b.Fill(figure.Translucent(palette.Paper, 0x78), attacked...)
	b.Add(figure.Shape{Polygons: attacked, Color: figure.Translucent(figure.Ink, 0xb0), Hatched: true})
}

// addInitials writes the army's initial in each camp that is large enough.
func (b builder) addInitials(largest float64) {
	for i, initial := range text.Initials(b.layout.Names()) {
		army := b.layout.Armies[i]
		for _, camp := range army.Camps {
			at, depth := b.view.polygon(camp).LabelPoint()
			if size := min(largest, 1.3*depth); size >= largest/2 {
				b.Fill(figure.Opaque(army.Color), figure.Disc(at, 0.7*size)) // hides any hatching behind the letter
				b.Write(initial, at, figure.Centered, math.Round(size), palette.InkOn(army.Color))
			}
		}
	}
}
