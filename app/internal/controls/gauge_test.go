package controls

import (
	"image/color"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestGaugeFillsItsShareAndIsAButton(t *testing.T) {
	taps := 0
	g := NewGauge(func() { taps++ })
	c := show(t, g, 208, 28).Canvas()
	g.Set(Reading{Figure: "1/4", Remark: "least", Color: color.RGBA{0xff, 0, 0, 0xff}, Solid: 0.25})
	picture, filled := c.Capture(), 0
	for x := range 208 {
		if picture.At(x, 21) == (color.NRGBA{0xff, 0, 0, 0xff}) {
			filled++
		}
	}
	test.TapCanvas(c, fyne.NewPos(100, 10))
	if shown := texts(g); filled != 50 || taps != 1 || !slices.Equal(shown, []string{"1/4", "least"}) {
		t.Errorf("%d of 200 pixels filled, %d taps, texts %q", filled, taps, shown)
	}
}
