package hexpicture

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"truce/internal/figure"
	"truce/internal/palette"
	"truce/sim/grid"
	"truce/sim/hex"
)

// The size of the lab's grid.
const (
	LabWidth  = 17
	LabHeight = 10
)

// AllColors is the ActiveColor of a lab that shows every color at once.
const AllColors = -1

// Lab is a small grid that shows a coloring and its conflicts.
type Lab struct {
	Formula     hex.Formula
	ActiveColor int     // the color whose cells act now
	Density     float64 // pixels per point of the display
	Pointer     *hex.Cell
}

// LabExtent returns the region that holds the lab's grid, with room for the outlines at its edge.
func LabExtent() *grid.Region {
	r := Extent(LabWidth, LabHeight)
	return &grid.Region{Left: r.Left - 1, Bottom: r.Bottom - 1.1, Right: r.Right + 1, Top: r.Top + 1.1}
}

// InLab reports whether a cell is on the lab's grid.
func InLab(c hex.Cell) bool { return c.Col >= 0 && c.Col < LabWidth && c.Row >= 0 && c.Row < LabHeight }

// touchedBy returns the cells of a color that may touch a cell: itself and its neighbors.
func (l Lab) touchedBy(at hex.Cell, color int) (cells []hex.Cell) {
	for _, c := range append(at.Within(1), at) {
		if InLab(c) && l.Formula.Color(c) == color {
			cells = append(cells, c)
		}
	}
	return cells
}

// Rivals returns the cells that could collide with one.
func (l Lab) Rivals(at hex.Cell) []hex.Cell {
	return slices.DeleteFunc(l.Formula.Rivals(at, 2), func(c hex.Cell) bool { return !InLab(c) })
}

// Contested returns the cells that two or more of the active color may touch.
func (l Lab) Contested() (cells []hex.Cell) {
	for i := range LabWidth * LabHeight {
		if at := (hex.Cell{Col: i % LabWidth, Row: i / LabWidth}); len(l.touchedBy(at, l.ActiveColor)) > 1 {
			cells = append(cells, at)
		}
	}
	return cells
}

// PaintLab fills dst, whose bounds say which pixels of the mapping it holds.
func (p *Painter) PaintLab(dst *image.RGBA, m grid.Mapping, l Lab) {
	c := p.newCanvas(dst, m, l.Density)
	var colors [LabHeight][LabWidth]color.RGBA
	c.eachVisible(LabWidth, LabHeight, 0, func(at hex.Cell) { colors[at.Row][at.Col] = l.cellColor(at) })
	c.fillCells(palette.Paper, faded(outlineColor, 0x40), func(at hex.Cell) (color.RGBA, bool) {
		if !InLab(at) {
			return palette.Paper, false
		}
		return colors[at.Row][at.Col], true
	})
	if l.ActiveColor != AllColors {
		c.eachVisible(LabWidth, LabHeight, 2, func(at hex.Cell) {
			if l.Formula.Color(at) == l.ActiveColor {
				c.outlinePatch(at, 1, max(c.lineWidth, c.scale/24), outlineColor)
			}
		})
	}
	for _, pair := range l.Formula.Conflicts(LabWidth, LabHeight, 2) {
		if l.ActiveColor == AllColors && l.Pointer == nil || l.Formula.Color(pair[0]) == l.ActiveColor {
			link(c, pair[0], pair[1], max(c.lineWidth, c.scale/30))
		}
	}
	if l.Pointer != nil {
		l.drawPointer(c, *l.Pointer)
	}
	if c.cellPoints() >= 14 {
		c.eachVisible(LabWidth, LabHeight, 0, func(at hex.Cell) {
			ink := outlineColor
			if l.ActiveColor != AllColors && l.Formula.Color(at) != l.ActiveColor {
				ink = figure.Mix(outlineColor, colors[at.Row][at.Col], 0.55)
			}
			c.label(strconv.Itoa(l.Formula.Color(at)), c.pixelOf(at), 0.4, ink)
		})
	}
}

var contestedColor = figure.Mix(palette.Paper, conflictColor, 0.4)

// cellColor returns the color of an active cell, or else shows how many active cells may touch it.
func (l Lab) cellColor(at hex.Cell) color.RGBA {
	own := l.Formula.Color(at)
	if l.ActiveColor == AllColors || own == l.ActiveColor {
		return labColors[own]
	}
	switch len(l.touchedBy(at, l.ActiveColor)) {
	case 0:
		return palette.Paper
	case 1:
		return figure.Mix(palette.Paper, labColors[l.ActiveColor], 0.3)
	}
	return contestedColor
}

// link draws a line between two cells in conflict, clear of their numbers.
func link(c canvas, a, b hex.Cell, width float64) {
	from, to := c.pixelOf(a), c.pixelOf(b)
	gap := to.Sub(from).Times(0.28 * c.scale / from.Distance(to))
	c.Line(from.Add(gap), to.Sub(gap), width, conflictColor)
}

func (l Lab) drawPointer(c canvas, at hex.Cell) {
	width := max(2*c.lineWidth, c.scale/12)
	for _, rival := range l.Rivals(at) {
		c.Ring(c.pixelOf(rival), 0.34*c.scale, width, conflictColor)
		link(c, at, rival, width)
	}
	c.outlinePatch(at, 1, width+2*c.lineWidth, palette.Paper)
	c.outlinePatch(at, 1, width, pointerColor)
	c.Ring(c.pixelOf(at), 0.34*c.scale, width, pointerColor)
}
