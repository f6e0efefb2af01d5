package widgets

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Chart is what a plot shows.
type Chart struct {
	Lines                    []Line
	Left, Right, Bottom, Top float64
	XLabel, YLabel           func(float64) string
	Empty                    string // what to say while there are no lines
}

// Line is points from left to right, each with its x as the real part.
type Line struct {
	Points []complex128
	Color  color.Color // nil for the theme's accent
	Note   string      // written over its end
	Name   string      // for a legend above the plot
}

// RoundUp returns a round number for the top of an axis, at or a little above a positive value.
func RoundUp(value float64) float64 {
	step := math.Pow(10, math.Floor(math.Log10(value))) / 2
	return math.Ceil(value/step) * step
}

// Plot shows lines over two axes, with a label at each end of each.
type Plot struct {
	widget.BaseWidget
	chart Chart
}

// NewPlot returns a plot without lines.
func NewPlot(empty string) *Plot {
	p := &Plot{chart: Chart{Empty: empty}}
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
	return newSketchRenderer(p.draw, fixedSize(120, 80))
}

func (p *Plot) draw(s *sketch) {
	c := p.chart
	if c.Lines == nil {
		s.box(0, complex(s.width, s.height), faded(theme.ColorNameForeground, 0x10))
		s.note(c.Empty, complex(s.width/2, s.height/2), 0.5, theme.ColorNamePlaceHolder)
		return
	}
	const foot, gap = 18, 4
	top := 6 + drawLegend(s, c.Lines)
	left := 2*gap + math.Ceil(float64(fyne.MeasureText(c.YLabel(c.Top), 12, fyne.TextStyle{}).Width))
	width, height := s.width-left-gap, s.height-top-foot
	s.box(complex(left, top), complex(width, height), faded(theme.ColorNameForeground, 0x10))
	s.note(c.YLabel(c.Top), complex(left-gap, top+4), 1, theme.ColorNameForeground)
	s.note(c.YLabel(c.Bottom), complex(left-gap, top+height-4), 1, theme.ColorNameForeground)
	s.note(c.XLabel(c.Left), complex(left, s.height-foot/2), 0, theme.ColorNameForeground)
	s.note(c.XLabel(c.Right), complex(left+width, s.height-foot/2), 1, theme.ColorNameForeground)
	pixel := func(p complex128) point {
		across, up := (real(p)-c.Left)/(c.Right-c.Left), (imag(p)-c.Bottom)/(c.Top-c.Bottom)
		return complex(left+width*min(max(across, 0), 1), top+height*(1-min(max(up, 0), 1)))
	}
	for _, line := range c.Lines {
		if line.Color == nil {
			line.Color = theme.Color(theme.ColorNamePrimary)
		}
		for i := 1; i < len(line.Points); i++ {
			s.line(pixel(line.Points[i-1]), pixel(line.Points[i]), 1.6, line.Color)
		}
		if line.Note != "" {
			s.note(line.Note, pixel(line.Points[len(line.Points)-1])+complex(-gap, -9), 1, theme.ColorNamePlaceHolder)
		}
	}
}

// drawLegend returns the height that it has used.
func drawLegend(s *sketch, lines []Line) (height float64) {
	for i, line := range lines {
		if line.Name != "" {
			at := complex(6+s.width*float64(i)/float64(len(lines)), 9)
			s.box(at-2i, 14+4i, line.Color)
			s.note(line.Name, at+18, 0, theme.ColorNameForeground)
			height = 16
		}
	}
	return height
}
