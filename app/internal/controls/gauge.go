package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// Reading is what a gauge shows. Lengths are shares of its width.
type Reading struct {
	Figure, Remark string
	Color          color.RGBA
	Solid, Faint   float64 // the faint bar lies under the solid one
	Mark           float64 // 0 for none
	Chosen         bool
}

// Gauge is a button that shows a figure over a bar.
type Gauge struct {
	tile
	reading Reading
}

// NewGauge returns an empty gauge.
func NewGauge(onTapped func()) *Gauge {
	g := &Gauge{tile: tile{least: fyne.NewSize(100, 28), onTapped: onTapped}}
	g.face = g.draw
	g.ExtendBaseWidget(g)
	return g
}

// Set changes what the gauge shows.
func (g *Gauge) Set(r Reading) {
	if r != g.reading {
		g.reading, g.chosen = r, r.Chosen
		g.Refresh()
	}
}

func (g *Gauge) draw(s *sketch) {
	const margin, top, thickness = 4, 18, 7
	r, width := g.reading, s.width-2*margin
	bar := func(share float64, c color.Color) {
		s.box(complex(margin, top), complex(min(share, 1)*width, thickness), c)
	}
	bar(1, faded(theme.ColorNameForeground, 0x20))
	bar(r.Faint, color.NRGBA{r.Color.R, r.Color.G, r.Color.B, 0x60})
	bar(r.Solid, r.Color)
	if r.Mark > 0 {
		s.box(complex(margin+r.Mark*width-1, top-2), complex(2, thickness+4), theme.Color(theme.ColorNameForeground))
	}
	s.note(r.Figure, complex(margin, 9), 0, theme.ColorNameForeground)
	s.place(&canvas.Text{Text: r.Remark, Color: theme.Color(theme.ColorNameForeground), TextSize: 11, TextStyle: fyne.TextStyle{Bold: true}}, complex(s.width-margin, 9), 1)
}
