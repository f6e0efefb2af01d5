package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// ThreatMatrix shows threats as a table, with a row for each attacker and a column for each victim.
type ThreatMatrix struct {
	cells
	threats *Threats
}

// NewThreatMatrix returns a matrix of some threats. Call Refresh after changing them.
func NewThreatMatrix(t *Threats) *ThreatMatrix {
	m := &ThreatMatrix{threats: t}
	m.largest, m.across = 32, func() int { return 1 + len(t.Players) } // the first row and column are headings
	m.up, m.home = -1, image.Pt(1, 1)
	m.holds = func(cell image.Point) bool { return cell.In(image.Rect(1, 1, m.across(), m.across())) }
	m.onTap = func(cell image.Point) {
		if cell.X > 0 && cell.Y > 0 {
			t.toggle(threat{cell.Y - 1, cell.X - 1})
		}
	}
	m.onHover = func(cell image.Point, inside bool) {
		if inside && cell.X > 0 && cell.Y > 0 {
			t.OnHint(t.sentence(threat{cell.Y - 1, cell.X - 1}) + ". Click to change that.")
		} else {
			t.OnHint("")
		}
	}
	m.ExtendBaseWidget(m)
	return m
}

// CreateRenderer implements fyne.Widget.
func (m *ThreatMatrix) CreateRenderer() fyne.WidgetRenderer {
	const smallestCell = 15
	return newSketchRenderer(m.draw, func() fyne.Size { return fyne.NewSquareSize(float32(smallestCell * m.across())) })
}

func (m *ThreatMatrix) draw(s *sketch) {
	_, side := m.geometry()
	size := complex(side, side)
	for i, token := range m.threats.Players {
		s.token(token, m.corner(image.Pt(0, i+1))+size/2, side*0.46)
		s.token(token, m.corner(image.Pt(i+1, 0))+size/2, side*0.46)
		for j := range m.threats.Players {
			cell, shade := image.Pt(j+1, i+1), uint8(0x18)
			if m.hovering && (cell.X == m.hovered.X || cell.Y == m.hovered.Y) {
				shade = 0x38
			} else if i == j {
				shade = 0x28
			}
			s.box(m.corner(cell)+1+1i, size-1-1i, faded(theme.ColorNameForeground, shade))
		}
	}
	for i := range m.threats.Players {
		for j := range m.threats.Players {
			if m.threats.has(threat{i, j}) {
				s.disc(m.corner(image.Pt(j+1, i+1))+(size+1+1i)/2, side*0.26, theme.Color(theme.ColorNamePrimary))
			}
		}
	}
}
