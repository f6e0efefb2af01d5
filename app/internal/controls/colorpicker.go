package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/internal/palette"
)

// NewColorPicker returns a palette, and a field for any other color.
func NewColorPicker(offered palette.Palette, current color.RGBA, onPicked func(color.RGBA)) fyne.CanvasObject {
	swatches := container.NewGridWithColumns(8)
	for _, swatch := range offered {
		t := newTile(fyne.NewSquareSize(30), func(s *sketch) {
			s.disc(complex(s.width/2, s.height/2), 12, theme.Color(theme.ColorNamePlaceHolder))
			s.disc(complex(s.width/2, s.height/2), 11, swatch.Color)
		}, func() { onPicked(swatch.Color) })
		t.chosen = swatch.Color == current
		swatches.Add(t)
	}
	note := widget.NewLabel("The last row is safe for color blindness. Or type a color and press Return.\n")
	note.Wrapping = fyne.TextWrapWord
	typed := NewEntry()
	typed.Text = palette.Hex(current)
	typed.OnSubmitted = func(s string) {
		if c, err := palette.Parse(s); err != nil {
			ShowNote(note, Sentence(err), widget.DangerImportance)
		} else {
			onPicked(c)
		}
	}
	return container.NewVBox(swatches, typed, note)
}
