package diagram

import (
	"image/color"

	"truce/internal/figure"
	"truce/internal/palette"
)

// Colors is the colors of everything but the armies. The zero Colors is dark ink on white paper.
type Colors struct {
	Background color.RGBA // around the square
	Paper      color.RGBA // the square's open ground
	Ink        color.RGBA
	Accent     color.RGBA // for what is selected
	Warning    color.RGBA // for what stops a drag
}

func (c Colors) orDefault() Colors {
	if c == (Colors{}) {
		return Colors{palette.Paper, palette.Paper, figure.Ink, figure.Accent, color.RGBA{0xc2, 0x2f, 0x2a, 0xff}}
	}
	return c
}

func (c Colors) faintInk() color.RGBA { return palette.Mix(c.Paper, c.Ink, 0.72) }
