package viewer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/internal/figure"
	"truce/internal/sketch"
	"truce/sim/picture"
)

// scaleBar shows how long some round number of cells is. It takes no input, so it can lie over a viewport.
type scaleBar struct {
	widget.BaseWidget
	length float64 // in the units of the window; 0 while it is not shown
	label  string
}

const longestScaleBar = 110

func newScaleBar() *scaleBar {
	b := &scaleBar{}
	b.ExtendBaseWidget(b)
	return b
}

// set shows the bar for a size of the cells, unless they are large enough to count.
func (b *scaleBar) set(pointsPerCell float64) {
	const countableFrom = 14
	length, label := picture.ScaleBar(1/pointsPerCell, longestScaleBar)
	if pointsPerCell >= countableFrom {
		length, label = 0, ""
	}
	if length != b.length || label != b.label {
		b.length, b.label = length, label
		b.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (b *scaleBar) CreateRenderer() fyne.WidgetRenderer {
	return sketch.NewRenderer(b.draw, sketch.FixedSize(longestScaleBar+50, 30))
}

func (b *scaleBar) draw(s *sketch.Sketch) {
	if b.length == 0 {
		return
	}
	const margin, tick = 6, 5
	ink := theme.Color(theme.ColorNameForeground)
	width := max(b.length, float64(fyne.MeasureText(b.label, 12, fyne.TextStyle{}).Width)) + 2*margin
	s.Box(sketch.Faded(theme.ColorNameBackground, 0xc8), figure.Pt(s.Size.X-width, 0), figure.Pt(width, s.Size.Y))
	right, bottom := s.Size.X-margin, s.Size.Y-margin+1
	s.Box(ink, figure.Pt(right-b.length, bottom-1), figure.Pt(b.length, 1))
	s.Box(ink, figure.Pt(right-b.length, bottom-tick), figure.Pt(1, tick))
	s.Box(ink, figure.Pt(right-1, bottom-tick), figure.Pt(1, tick))
	s.Text(b.label, figure.Pt(right, 10), figure.Trailing, ink)
}
