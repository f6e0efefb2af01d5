package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/internal/figure"
	"truce/internal/sketch"
)

// Plot shows a chart.
type Plot struct {
	widget.BaseWidget
	chart       figure.Chart
	placeholder string
}

// NewPlot returns a plot, which shows a placeholder text while it has no lines.
func NewPlot(placeholder string) *Plot {
	p := &Plot{placeholder: placeholder}
	p.ExtendBaseWidget(p)
	return p
}

// Set changes what the plot shows.
func (p *Plot) Set(c figure.Chart) {
	p.chart = c
	p.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (p *Plot) CreateRenderer() fyne.WidgetRenderer {
	return sketch.NewRenderer(p.draw, sketch.FixedSize(120, 80))
}

func (p *Plot) draw(s *sketch.Sketch) {
	if p.chart.Lines == nil {
		s.Box(sketch.Faded(theme.ColorNameForeground, 0x10), figure.Point{}, s.Size)
		s.Text(p.placeholder, s.Center(), figure.Centered, theme.Color(theme.ColorNamePlaceHolder))
		return
	}
	chart, ink := p.chart, sketch.ThemeColor(theme.ColorNameForeground)
	s.Overlay = func(d *figure.Drawing) {
		d.Plot(chart, figure.Point{}, figure.Pt(float64(d.Size.X), float64(d.Size.Y)), 11*d.Pen, ink)
	}
}
