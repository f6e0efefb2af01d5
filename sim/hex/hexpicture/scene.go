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

// groundColors is how an overlay colors the land: one byte of a cell gives a level, and that a color.
type groundColors struct {
	shift  uint
	levels [256]uint64
	ramp   [topLevel + 1]color.RGBA
}

const topLevel = 63

func newGroundColors(o Overlay) *groundColors {
	g, low, high := &groundColors{shift: 8}, soilColor, grassColor
	switch o {
	case ZebraScent:
		g.shift, low, high = 16, backgroundColor, color.RGBA{0x38, 0xc8, 0xd8, 0xff}
	case LionScent:
		g.shift, low, high = 24, backgroundColor, color.RGBA{0xc8, 0x40, 0x30, 0xff}
	}
	for i := range g.levels {
		if g.levels[i] = uint64(topLevel * math.Sqrt(float64(i)/savanna.MaxScent)); g.shift == 8 {
			g.levels[i] = uint64(topLevel * savanna.Cell(i<<8).Grass() / savanna.MaxGrass)
		}
	}
	for level := range g.ramp {
		g.ramp[level] = figure.Mix(low, high, float64(level)/topLevel)
	}
	return g
}

func (g *groundColors) level(c savanna.Cell) uint64 { return g.levels[uint8(c>>(g.shift%32))] }

// PaintScene fills dst, whose bounds say which pixels of the mapping it holds.
func (p *Painter) PaintScene(dst *image.RGBA, m grid.Mapping, s Scene) {
	c := p.newCanvas(dst, m, s.Density)
	if c.scale < hexagonsFrom {
		s.paintOverview(c, m.Left/columnWidth+0.5, m.Step/columnWidth, 0.25-m.Top, m.Step)
	} else {
		s.paintCells(c)
	}
	if s.Pointer == nil {
		return
	}
	if c.cellPoints() >= outlinesFrom {
		c.outlinePatch(*s.Pointer, s.Brush, 2*c.lineWidth, zebraColor)
	} else if s.Brush > 0 {
		c.Ring(c.pixelOf(*s.Pointer), (float64(s.Brush)+0.5)*c.scale, 1.5*c.lineWidth, zebraColor)
	}
}

func (s Scene) paintCells(c canvas) {
	w, land, tokens := s.Savanna, newGroundColors(s.Overlay), c.cellPoints() >= outlinesFrom
	next := savanna.PhaseColors(w.Config().Seed, w.Now().Tick())[w.Now().Phase()]
	c.fillCells(backgroundColor, faded(backgroundColor, 0x70), func(at hex.Cell) (color.RGBA, bool) {
		if !w.Holds(at) {
			return backgroundColor, false
		}
		switch cell := w.At(at); {
		case cell.Kind() == savanna.Water:
			return waterColor, true
		case cell.Kind() != savanna.Nobody && !tokens:
			return animalColor(cell), true
		case s.Overlay != Coloring:
			return land.ramp[land.level(cell)], true
		case hex.Seven().Color(at) == next:
			return labColors[next], true
		}
		return figure.Mix(labColors[hex.Seven().Color(at)], backgroundColor, 0.6), true
	})
	if tokens {
		c.eachVisible(w.Width(), w.Height(), 1, func(at hex.Cell) { s.drawCellContents(c, at) })
	}
}

func animalColor(c savanna.Cell) color.RGBA {
	switch {
	case c.Collided():
		return collisionColor
	case c.Kind() == savanna.Lion:
		return lionColor
	}
	return zebraColor
}

// drawCellContents draws an animal as a disc that grows with its energy, and is dim once it has acted.
func (s Scene) drawCellContents(c canvas, at hex.Cell) {
	const lettersFrom = 16
	cell, middle := s.Savanna.At(at), c.pixelOf(at)
	if kind := cell.Kind(); kind == savanna.Nobody && s.Overlay == Coloring && c.cellPoints() >= lettersFrom {
		c.label(strconv.Itoa(hex.Seven().Color(at)), middle, 0.4, outlineColor)
	} else if kind == savanna.Zebra || kind == savanna.Lion {
		ink, radius := animalColor(cell.With(kind, 0)), c.scale*(0.28+0.14*float64(cell.Energy())/savanna.MaxEnergy)
		if cell.Acted() {
			ink = figure.Mix(ink, backgroundColor, 0.45)
		}
		c.Disc(middle, radius+c.lineWidth/2, outlineColor)
		c.Disc(middle, radius-c.lineWidth/2, ink)
		if c.cellPoints() >= lettersFrom {
			c.label([]string{savanna.Zebra: "Z", savanna.Lion: "L"}[kind], middle, 0.46, outlineColor)
		}
		if cell.Collided() {
			c.Ring(middle, 0.62*c.scale, max(2*c.lineWidth, c.scale/8), collisionColor)
		}
	}
}
