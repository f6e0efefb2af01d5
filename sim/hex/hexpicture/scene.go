package hexpicture

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"truce/internal/figure"
	"truce/sim/grid"
	"truce/sim/hex"
	"truce/sim/hex/savanna"
)

// Overlay is what the ground shows.
type Overlay string

// The overlays.
const (
	Grass      Overlay = "grass"
	Coloring   Overlay = "coloring"
	ZebraScent Overlay = "zebra scent"
	LionScent  Overlay = "lion scent"
)

// hexagonsFrom is the pixels per cell from which cells are drawn one by one.
const hexagonsFrom = 2.5

// Scene is a world and how to show it.
type Scene struct {
	Savanna *savanna.State
	Census  savanna.Census // a species is drawn the stronger from afar, the rarer it is
	Overlay Overlay
	Density float64   // pixels per point of the display
	Pointer *hex.Cell // the middle of a patch to outline
	Brush   int       // and its radius
}

// ground is how an overlay colors the land: one byte of a cell gives a level, and that a color.
type ground struct {
	shift  uint
	levels [256]uint64
	ramp   [topLevel + 1]color.RGBA
}

const topLevel = 63

func groundOf(o Overlay) *ground {
	g, low, high := &ground{shift: 8}, soil, GrassColor
	switch o {
	case ZebraScent:
		g.shift, low, high = 16, night, color.RGBA{0x38, 0xc8, 0xd8, 0xff}
	case LionScent:
		g.shift, low, high = 24, night, color.RGBA{0xc8, 0x40, 0x30, 0xff}
	}
	for i := range g.levels {
		if g.levels[i] = uint64(topLevel * math.Sqrt(float64(i)/savanna.MaxScent)); g.shift == 8 {
			g.levels[i] = uint64(topLevel * savanna.Cell(i<<8).Grass() / savanna.MaxGrass)
		}
	}
	for level := range g.ramp {
		g.ramp[level] = mix(low, high, float64(level)/topLevel)
	}
	return g
}

func (g *ground) level(c savanna.Cell) uint64 { return g.levels[uint8(c>>(g.shift%32))] }

// Paint fills dst, whose bounds say which pixels of the mapping it holds.
func (s Scene) Paint(dst *image.RGBA, m grid.Mapping, font *figure.Font) {
	c := newCanvas(dst, m, s.Density, font)
	if c.scale < hexagonsFrom {
		s.paintFromAfar(c, m.Left/columnWidth+0.5, m.Step/columnWidth, 0.25-m.Top, m.Step)
	} else {
		s.paintCells(c)
	}
	if s.Pointer == nil {
		return
	}
	if c.points() >= outlinesFrom {
		c.border(*s.Pointer, s.Brush, 2*c.hair, ZebraColor)
	} else if s.Brush > 0 {
		c.ring(c.pixelOf(*s.Pointer), (float64(s.Brush)+0.5)*c.scale, 1.5*c.hair, ZebraColor)
	}
}

func (s Scene) paintCells(c canvas) {
	w, land, tokens := s.Savanna, groundOf(s.Overlay), c.points() >= outlinesFrom
	next := savanna.Roll(w.Seed, w.Now.Tick()).Colors[w.Now.Phase()]
	c.fillCells(night, faded(night, 0x70), func(at hex.Cell) (color.RGBA, bool) {
		if !w.Holds(at) {
			return night, false
		}
		switch cell := w.At(at); {
		case cell.Kind() == savanna.Water:
			return WaterColor, true
		case cell.Kind() != savanna.Nobody && !tokens:
			return animalColor(cell), true
		case s.Overlay != Coloring:
			return land.ramp[land.level(cell)], true
		case hex.Seven().Color(at) == next:
			return tints[next], true
		}
		return mix(tints[hex.Seven().Color(at)], night, 0.6), true
	})
	if tokens {
		c.eachVisible(w.Width, w.Height, 1, func(at hex.Cell) { s.drawToken(c, at) })
	}
}

func animalColor(c savanna.Cell) color.RGBA {
	switch {
	case c.Collided():
		return LossColor
	case c.Kind() == savanna.Lion:
		return LionColor
	}
	return ZebraColor
}

// drawToken draws an animal as a disc that grows with its energy, and is dim once it has acted.
func (s Scene) drawToken(c canvas, at hex.Cell) {
	const lettersFrom = 16
	cell, middle := s.Savanna.At(at), c.pixelOf(at)
	if kind := cell.Kind(); kind == savanna.Nobody && s.Overlay == Coloring && c.points() >= lettersFrom {
		c.label(strconv.Itoa(hex.Seven().Color(at)), middle, 0.4, darkInk)
	} else if kind == savanna.Zebra || kind == savanna.Lion {
		ink, radius := animalColor(cell.With(kind, 0)), c.scale*(0.28+0.14*float64(cell.Energy())/savanna.MaxEnergy)
		if cell.Acted() {
			ink = mix(ink, night, 0.45)
		}
		c.disc(middle, radius+c.hair/2, darkInk)
		c.disc(middle, radius-c.hair/2, ink)
		if c.points() >= lettersFrom {
			c.label([]string{savanna.Zebra: "Z", savanna.Lion: "L"}[kind], middle, 0.46, darkInk)
		}
		if cell.Collided() {
			c.ring(middle, 0.62*c.scale, max(2*c.hair, c.scale/8), LossColor)
		}
	}
}
