package hexpicture

import (
	"image/color"
	"math"

	"truce/internal/palette"
	"truce/sim/hex/savanna"
)

// groundColors is how an overlay colors the ground. One byte of a cell, chosen by shift, indexes
// levels, and the level indexes ramp.
type groundColors struct {
	shift  uint
	levels [256]uint64
	ramp   [topLevel + 1]color.RGBA
}

const topLevel = 63

func newGroundColors(o Overlay) *groundColors {
	const grassShift, zebraScentShift, lionScentShift = 8, 16, 24
	g := &groundColors{shift: grassShift}
	low, high := soilColor, grassColor
	switch o {
	case ZebraScent:
		g.shift = zebraScentShift
		low, high = nightColor, color.RGBA{0x38, 0xc8, 0xd8, 0xff}
	case LionScent:
		g.shift = lionScentShift
		low, high = nightColor, color.RGBA{0xc8, 0x40, 0x30, 0xff}
	}
	for i := range g.levels {
		if g.shift == grassShift {
			g.levels[i] = uint64(topLevel * savanna.Cell(i<<8).Grass() / savanna.MaxGrass)
		} else {
			g.levels[i] = uint64(topLevel * math.Sqrt(float64(i)/savanna.MaxScent))
		}
	}
	for level := range g.ramp {
		g.ramp[level] = palette.Mix(low, high, float64(level)/topLevel)
	}
	return g
}

func (g *groundColors) level(c savanna.Cell) uint64 { return g.levels[uint8(c>>(g.shift%32))] }
