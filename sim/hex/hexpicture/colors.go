package hexpicture

import (
	"image/color"

	"truce/internal/palette"
	"truce/sim/hex/savanna"
)

// The colors of the savanna. They differ in lightness as well as in hue.
var (
	zebraColor     = color.RGBA{0xf8, 0xf8, 0xf4, 0xff}
	lionColor      = color.RGBA{0xff, 0x8c, 0x1a, 0xff}
	grassColor     = color.RGBA{0x2e, 0x85, 0x40, 0xff}
	waterColor     = color.RGBA{0x2f, 0x6f, 0xc4, 0xff}
	collisionColor = color.RGBA{0xff, 0x3c, 0xe6, 0xff}

	soilColor    = color.RGBA{0x33, 0x28, 0x1e, 0xff}
	nightColor   = color.RGBA{0x14, 0x16, 0x1c, 0xff}
	outlineColor = color.RGBA{0x1c, 0x1e, 0x24, 0xff}
)

// PhaseColor returns how one of a formula's colors looks. n must be less than savanna.MaxColors.
func PhaseColor(n int) color.RGBA { return phaseColors[n] }

// waitingColor is PhaseColor for a color that does not fire next.
func waitingColor(n int) color.RGBA { return palette.Mix(phaseColors[n], nightColor, 0.6) }

// CellColor returns the color of a cell that is too small to show more.
func CellColor(c savanna.Cell) color.RGBA {
	switch {
	case c.Collided():
		return collisionColor
	case c.Kind() == savanna.Nobody:
		return palette.Mix(soilColor, grassColor, float64(c.Grass())/savanna.MaxGrass)
	}
	return [...]color.RGBA{savanna.Zebra: zebraColor, savanna.Lion: lionColor, savanna.Water: waterColor}[c.Kind()]
}

// phaseColors are light enough for dark numbers, and none is red, which is kept for conflicts.
var phaseColors = [savanna.MaxColors]color.RGBA{
	{0xf7, 0xd0, 0x4a, 0xff},
	{0x74, 0xb9, 0xf0, 0xff},
	{0x7f, 0xd0, 0x8a, 0xff},
	{0xc9, 0xa6, 0xee, 0xff},
	{0xf9, 0xab, 0x70, 0xff},
	{0x8e, 0xe6, 0xe2, 0xff},
	{0xf6, 0xb8, 0xd8, 0xff},
	{0xc4, 0xde, 0x62, 0xff},
	{0xb0, 0xb6, 0xc2, 0xff},
	{0xcf, 0xb2, 0x8a, 0xff},
	{0x9a, 0xa2, 0xf4, 0xff},
	{0x5c, 0xb8, 0xae, 0xff},
	{0xf4, 0xee, 0xb4, 0xff},
}

// faded gives a color the opacity that fillCells reads. It does not premultiply.
func faded(c color.RGBA, alpha uint8) color.RGBA { return color.RGBA{c.R, c.G, c.B, alpha} }
