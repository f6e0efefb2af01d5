package hexpicture

import (
	"image"
	"image/color"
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

// Scene is a savanna and how to show it.
type Scene struct {
	Savanna *savanna.State
	Census  savanna.Census // when zoomed out, a rare species is drawn more strongly
	Overlay Overlay
	Density float64   // pixels per point of the display
	Pointer *hex.Cell // the middle of a patch to outline
	Brush   int       // and its radius
}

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

// paintCells draws each cell as a hexagon.
func (s Scene) paintCells(c canvas) {
	w, ground := s.Savanna, newGroundColors(s.Overlay)
	asDiscs := c.cellPoints() >= outlinesFrom // smaller animals fill their cells
	nextColor := w.Config().PhaseColors(w.Now().Tick())[w.Now().Phase()]
	c.fillCells(backgroundColor, faded(backgroundColor, 0x70), func(at hex.Cell) (color.RGBA, bool) {
		if !w.Holds(at) {
			return backgroundColor, false
		}
		switch cell := w.At(at); {
		case cell.Kind() == savanna.Water:
			return waterColor, true
		case cell.Kind() != savanna.Nobody && !asDiscs:
			return animalColor(cell), true
		case s.Overlay != Coloring:
			return ground.ramp[ground.level(cell)], true
		case hex.Seven().Color(at) == nextColor:
			return labColors[nextColor], true
		}
		return figure.Mix(labColors[hex.Seven().Color(at)], backgroundColor, 0.6), true
	})
	if asDiscs {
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

// drawCellContents draws an animal as a disc that grows with its energy, and is dim once it has
// acted. With the Coloring overlay, an empty cell shows the number of its color.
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
