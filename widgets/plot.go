package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/internal/figure"
	"truce/internal/sketch"
)

// Chart is lines over two axes. Left, Right, Bottom and Top are the ends of the axes, and XLabel
// and YLabel, which a chart with lines must have, turn a value into a tick's label.
type Chart = figure.Chart

// ChartLine is a line of a Chart: its Points from left to right, its Color, a Name for the legend
// and a Note to write over its end.
type ChartLine = figure.Line

// ChartPoint is an X and a Y, in the units of a Chart's axes.
type ChartPoint = figure.Point

// Plot shows a chart.
type Plot struct {
	widget.BaseWidget
	chart       Chart
	placeholder string
}

// NewPlot returns a plot, which shows a placeholder text while it has no lines.
func NewPlot(placeholder string) *Plot {
	p := &Plot{placeholder: placeholder}
	p.ExtendBaseWidget(p)
	return p
}

// Set changes what the plot shows.
func (p *Plot) Set(c Chart) {
	p.chart = c
	p.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (p *Plot) CreateRenderer() fyne.WidgetRenderer {
	return sketch.NewRenderer(p.draw, sketch.FixedSize(120, 80))
}

func (p *Plot) draw(s *sketch.Sketch) {
	if len(p.chart.Lines) == 0 {
		s.Box(sketch.Faded(theme.ColorNameForeground, 0x10), figure.Point{}, s.Size)
		s.Text(p.placeholder, s.Center(), figure.Centered, theme.Color(theme.ColorNamePlaceHolder))
		return
	}
	chart, ink := p.chart, sketch.ThemeColor(theme.ColorNameForeground)
	s.Overlay = func(d *figure.Drawing) {
		d.Plot(chart, figure.Point{}, figure.Pt(float64(d.Size.X), float64(d.Size.Y)), 11*d.Pen, ink)
	}
}
