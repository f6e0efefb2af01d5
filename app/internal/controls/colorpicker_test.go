package controls

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"truce/internal/palette"
	"truce/internal/sketch"
)

func TestColorPickerTakesASwatchOrATypedColor(t *testing.T) {
	offered := palette.ArmyColors
	var picked []color.RGBA
	tooltips := NewTooltips(test.Canvas(), nil)
	picker := NewColorPicker(offered, offered[1].Color, tooltips, func(c color.RGBA) { picked = append(picked, c) })
	show(t, picker, 300, 300).Canvas().Capture()
	swatches, field := find[*sketch.Button](picker), find[*Entry](picker)[0]
	if swatches[0].Selected() || !swatches[1].Selected() {
		t.Error("the current color is not the selected swatch")
	}

	test.Tap(swatches[2])
	submit(field, "#123456")
	submit(field, "#12")
	if want := []color.RGBA{offered[2].Color, {0x12, 0x34, 0x56, 0xff}}; !slices.Equal(picked, want) {
		t.Errorf("picked %v, want %v", picked, want)
	}
	if !field.Invalid() || !strings.Contains(tooltips.Text(), "#12") {
		t.Errorf("after a bad color the error is %q", tooltips.Text())
	}
}
