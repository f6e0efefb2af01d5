// This file draws what the editor lays over the camps for a while.

package diagram

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"truce/armies"
	"truce/armies/edit"
	"truce/armies/exact"
	"truce/internal/figure"
	"truce/internal/palette"
)

// addObstacle puts a glow around what has stopped a drag. It leaves the inside alone, since that may be thin.
func (b builder) addObstacle(o edit.Obstacle) {
	for _, outline := range o.Outlines {
		p := b.view.polygon(outline)
		b.Outline(figure.Translucent(b.colors.Warning, 0x50), 13, p)
		b.Outline(figure.Opaque(b.colors.Warning), 2, p)
	}
}

// dashes returns the visible dashes along a segment.
func (b builder) dashes(from, to Point) (dashes []figure.Polygon) {
	from, to, visible := box{most: figure.Pt(float64(b.Size.X), float64(b.Size.Y))}.clip(from, to)
	count := math.Ceil(from.Distance(to) / (9 * b.Pen))
	step := to.Sub(from).Times(1 / count)
	for i := 0.0; visible && i < count; i++ {
		dashes = append(dashes, figure.Polygon{from.Add(step.Times(i + 0.25)), from.Add(step.Times(i + 0.75))})
	}
	return dashes
}

// addGhost outlines another layout's camps. The dashes have a rim, so that they show on a camp of their own color.
func (b builder) addGhost(ghost armies.Layout) {
	for _, army := range ghost.Armies {
		for _, camp := range army.Camps {
			p := b.view.polygon(camp)
			var dashes []figure.Polygon
			for i := range p {
				dashes = append(dashes, b.dashes(p.Edge(i))...)
			}
			b.Fill(figure.Translucent(army.Color, 0x24), p)
			b.Outline(figure.Opaque(b.colors.Paper), 3.6, dashes...)
			b.Outline(figure.Opaque(palette.Mix(army.Color, b.colors.Ink, 0.25)), 1.8, dashes...)
		}
	}
}

// addSymmetry shows a mirror as a dashed line, and a turn by its center.
func (b builder) addSymmetry(s exact.Symmetry) {
	if s == exact.Identity {
		return
	}
	center := exact.Point{X: exact.Ratio(1, 2), Y: exact.Ratio(1, 2)}
	for _, d := range exact.Directions() {
		if mapped, reversed := s.Direction(d); mapped == d && reversed && s != exact.HalfTurn {
			from, to, visible := b.view.segment(exact.Line{Direction: d, At: d.Of(center)}, b.view.visibleSquare(b.Size, 0, 0))
			if visible {
				b.Outline(figure.Opaque(b.colors.Accent), 1.4, b.dashes(from, to)...)
			}
			return
		}
	}
	b.addRing(b.view.Pixel(center), b.colors.Accent, b.colors.Paper, 5)
}

// addDrawn shows a polygon that is being drawn. Its first vertex is larger, since a click there ends it.
func (b builder) addDrawn(drawn []exact.Point) {
	if len(drawn) == 0 {
		return
	}
	p := b.view.polygon(drawn)
	b.Fill(figure.Translucent(b.colors.Accent, 0x48), p)
	b.Outline(figure.Opaque(b.colors.Accent), 1.4, b.dashes(p[len(p)-1], p[0])...)
	for i := 1; i < len(p); i++ {
		b.Outline(figure.Opaque(b.colors.Accent), 2, p[i-1:i+1])
	}
	for _, vertex := range p[1:] {
		b.addRing(vertex, b.colors.Accent, b.colors.Paper, 4.2)
	}
	b.addRing(p[0], b.colors.Paper, b.colors.Accent, 7.2)
}

// addCoordinates writes where the vertex is that the pointer draws, is over or has selected. The
// label goes on the side that is away from the vertex's polygon.
func (b builder) addCoordinates(m Marks) {
	polygon, vertex, back := m.Drawn, len(m.Drawn)-1, b.colors.Accent
	if vertex < 0 {
		h := m.Selected
		if m.Hovered.Part == edit.Vertex && m.Hovered != h {
			h, back = m.Hovered, b.colors.Ink
		}
		if h.Part != edit.Vertex {
			return
		}
		polygon, vertex = b.layout.Armies[h.Army].Camps[h.Camp], h.Index
	}
	em, at := m.em(), b.view.Pixel(polygon[vertex])
	if !b.shows(at) {
		return
	}
	x, _ := exact.FormatPosition(polygon[vertex].X, b.view.places(em))
	y, _ := exact.FormatPosition(polygon[vertex].Y, b.view.places(em))
	words := "(" + x + ", " + y + ")"
	inside, _ := b.view.polygon(polygon).LabelPoint()
	away, half := at.Sub(inside), labelSize(words, em).Times(0.5)
	b.addTag(words, at.Add(figure.Pt(math.Copysign(half.X+0.7*em, away.X), math.Copysign(half.Y+0.7*em, away.Y-1))), em, back)
}

// addAreaChanges writes each army's gain or loss over its largest camp, or under it at the top of the square.
func (b builder) addAreaChanges(changes []float64, em float64) {
	for i, change := range changes[:min(len(changes), len(b.layout.Armies))] {
		camps := b.layout.Armies[i].Camps
		if change == 0 || len(camps) == 0 {
			continue
		}
		byArea := func(p, q armies.Camp) int { return exact.Area(p).Cmp(exact.Area(q)) }
		bounds := exact.Around(slices.MaxFunc(camps, byArea))
		middle := (bounds[exact.Columns].Low.Float() + bounds[exact.Columns].High.Float()) / 2
		at := b.view.pixelOf(figure.Pt(middle, bounds[exact.Rows].High.Float())).Sub(figure.Pt(0, 1.3*em))
		if at.Y < b.view.Corner.Y+em {
			at.Y = b.view.pixelOf(figure.Pt(middle, bounds[exact.Rows].Low.Float())).Y + 1.3*em
		}
		if b.shows(at) {
			words := strings.Replace(fmt.Sprintf("%+.*f", b.view.places(em)+1, change), "-", "−", 1)
			b.addTag(words, at, em, palette.Mix(b.colors.Paper, b.colors.Ink, 0.8))
		}
	}
}

func (b builder) shows(p Point) bool {
	return image.Pt(int(p.X), int(p.Y)).In(image.Rectangle{Max: b.Size})
}

// addHint writes what stops a drag, or else the hint, under the square, where it hides no camp.
func (b builder) addHint(m Marks) {
	words, back := m.Obstacle.Describe(b.layout), b.colors.Warning
	if words == "" {
		words, back = m.Hint, b.colors.Accent
	}
	if em := m.em() + 2*b.Pen; words != "" {
		b.addTag(words, figure.Pt(float64(b.Size.X)/2, b.view.Corner.Y+b.view.Side+0.9*em), em, back)
	}
}
