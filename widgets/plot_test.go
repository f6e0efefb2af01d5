package widgets

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
)

func TestPlotShowsItsPlaceholderUntilItHasALine(t *testing.T) {
	p := NewPlot("No data yet")
	c := show(t, p, 300, 200)
	if got := texts(p); !slices.Equal(got, []string{"No data yet"}) {
		t.Errorf("an empty plot shows %q", got)
	}

	label := func(v float64) string { return fmt.Sprint(v) }
	rising := ChartLine{Points: []ChartPoint{{X: 0, Y: 0}, {X: 1, Y: 1}}, Color: red}
	p.Set(Chart{Lines: []ChartLine{rising}, Right: 1, Top: 1, XLabel: label, YLabel: label})
	if got := texts(p); got != nil {
		t.Errorf("a plot with a line still shows %q", got)
	}
	picture := c.Capture()
	lineAt := func(x float32) float32 {
		for y := range 200 {
			if c := colorAt(picture, fyne.NewPos(x, float32(y))); c.R > 0xc0 && c.G < 0x40 {
				return float32(y)
			}
		}
		t.Fatalf("no red in column %v", x)
		return 0
	}
	if left, right := lineAt(60), lineAt(270); left < right+100 {
		t.Errorf("the line goes from row %v to row %v, and should rise", left, right)
	}
}
