package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/internal/figure"
)

// Plot shows a chart.
type Plot struct {
	widget.BaseWidget
	chart figure.Chart
	empty string
}

// NewPlot returns a plot, which says something else while it has no lines.
func NewPlot(empty string) *Plot {
	p := &Plot{empty: empty}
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
	return newSketchRenderer(p.draw, fixedSize(120, 80))
}

func (p *Plot) draw(s *sketch) {
	if p.chart.Lines == nil {
		s.box(0, complex(s.width, s.height), faded(theme.ColorNameForeground, 0x10))
		s.note(p.empty, complex(s.width/2, s.height/2), 0.5, theme.ColorNamePlaceHolder)
		return
	}
	chart, ink := p.chart, ThemeColor(theme.ColorNameForeground)
	s.more = func(d *figure.Drawing) {
		d.Plot(chart, figure.Point{}, figure.Pt(float64(d.Size.X), float64(d.Size.Y)), 11*d.Pen, ink)
	}
}

// ThemeColor returns one of the theme's opaque colors.
func ThemeColor(name fyne.ThemeColorName) color.RGBA {
	return color.RGBAModel.Convert(theme.Color(name)).(color.RGBA)
}
