package widgets

import (
	"image"

	"truce/internal/figure"
	"truce/internal/sketch"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// ThreatMatrix shows threats as a table, with a row for each attacker and a column for each victim.
type ThreatMatrix struct {
	cellGrid
	threats *Threats
}

// NewThreatMatrix returns a matrix of some threats. Call Refresh after changing them.
func NewThreatMatrix(t *Threats) *ThreatMatrix {
	m := &ThreatMatrix{threats: t}
	m.maxSide = 32
	m.across = func() int { return 1 + len(t.Players) } // the first row and column are headings
	m.up = -1
	m.home = image.Pt(1, 1)
	m.reachable = func(cell image.Point) bool { return cell.In(image.Rect(1, 1, m.across(), m.across())) }
	m.onTap = func(cell image.Point) {
		if cell.X > 0 && cell.Y > 0 {
			t.toggle(threat{cell.Y - 1, cell.X - 1})
		}
	}
	m.onHover = func(cell image.Point, inside bool) {
		if inside && cell.X > 0 && cell.Y > 0 {
			notify(t.OnHint, t.describe(threat{cell.Y - 1, cell.X - 1})+". Click to change that.")
		} else {
			notify(t.OnHint, "")
		}
	}
	m.extend(m)
	return m
}

// CreateRenderer implements fyne.Widget.
func (m *ThreatMatrix) CreateRenderer() fyne.WidgetRenderer {
	const smallestCell = 15
	return sketch.NewRenderer(m.draw, func() fyne.Size { return fyne.NewSquareSize(float32(smallestCell * m.across())) })
}

func (m *ThreatMatrix) draw(s *sketch.Sketch) {
	_, side := m.geometry()
	size, gap := figure.Pt(side, side), figure.Pt(1, 1)
	for i, badge := range m.threats.Players {
		badge.draw(s, m.corner(image.Pt(0, i+1)).Add(size.Times(0.5)), side*0.46)
		badge.draw(s, m.corner(image.Pt(i+1, 0)).Add(size.Times(0.5)), side*0.46)
		for j := range m.threats.Players {
			cell, shade := image.Pt(j+1, i+1), uint8(0x18)
			if m.hovering && (cell.X == m.hovered.X || cell.Y == m.hovered.Y) {
				shade = 0x38
			} else if i == j {
				shade = 0x28
			}
			s.Box(sketch.Faded(theme.ColorNameForeground, shade), m.corner(cell).Add(gap), size.Sub(gap))
		}
	}
	for i := range m.threats.Players {
		for j := range m.threats.Players {
			if m.threats.has(threat{i, j}) {
				center := m.corner(image.Pt(j+1, i+1)).Add(size.Add(gap).Times(0.5))
				s.Fill(theme.Color(theme.ColorNamePrimary), figure.Disc(center, side*0.26))
			}
		}
	}
}
