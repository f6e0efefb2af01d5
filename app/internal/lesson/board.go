package lesson

import (
	"image/color"
	"slices"
	"strconv"

	"truce/internal/figure"
	"truce/sim/hex"
	"truce/sim/hex/hexpicture"
	"truce/sim/hex/savanna"
)

// board is some hexagons at a place on the page.
type board struct {
	cells  []hex.Cell
	origin figure.Point // the middle of cell (0, 0)
	size   float64      // the height of a cell
}

// newGrid returns a board of columns and rows, whose top edge has its middle at a point.
func newGrid(columns, rows int, size float64, top figure.Point) board {
	width, _ := hexpicture.Center(hex.Cell{Col: columns - 1})
	return board{slices.Collect(savanna.Rows.Cells(columns, rows)), top.Add(figure.Pt(-width*size/2, size/2)), size}
}

func (b board) holds(c hex.Cell) bool { return slices.Contains(b.cells, c) }

func (b board) center(c hex.Cell) figure.Point {
	x, y := hexpicture.Center(c)
	return b.origin.Add(figure.Pt(x, -y).Times(b.size))
}

// shape returns a cell's hexagon, with a thin gap around it.
func (b board) shape(c hex.Cell) figure.Polygon { return hexagon(b.center(c), 0.95*b.size) }

// cellAt returns the cell of any of some boards that holds a point.
func cellAt(at figure.Point, boards ...board) (c hex.Cell, ok bool) {
	for _, b := range boards {
		offset := at.Sub(b.origin).Times(1 / b.size)
		c = hexpicture.CellAt(offset.X, -offset.Y)
		if b.holds(c) {
			return c, true
		}
	}
	return hex.Cell{}, false
}

// edge returns the line between two neighbors.
func (b board) edge(c, neighbor hex.Cell) figure.Polygon {
	const halfLength = 0.2887 // of a cell's height
	step := b.center(neighbor).Sub(b.center(c))
	middle, half := b.center(c).Add(step.Times(0.5)), figure.Pt(-step.Y, step.X).Times(halfLength)
	return figure.Polygon{middle.Sub(half), middle.Add(half)}
}

// patchOf returns a cell and its neighbors.
func patchOf(c hex.Cell) []hex.Cell { return append(c.Within(1), c) }

// patchBorder returns the lines around as much of a cell's patch as is on the board.
func (b board) patchBorder(middle hex.Cell) (edges []figure.Polygon) {
	for _, c := range patchOf(middle) {
		for _, neighbor := range c.Neighbors() {
			if b.holds(c) && (middle.Distance(neighbor) > 1 || !b.holds(neighbor)) {
				edges = append(edges, b.edge(c, neighbor))
			}
		}
	}
	return edges
}

// fillCells gives each cell of a board a color.
func (p *page) fillCells(b board, colorOf func(hex.Cell) color.RGBA) {
	var shapes batch
	for _, c := range b.cells {
		shapes.add(colorOf(c), b.shape(c))
	}
	shapes.drawOn(p)
}

// drawColoring colors a board by a formula. The cells that are not bright are dimmed.
func (p *page) drawColoring(b board, f hex.Formula, bright func(hex.Cell) bool) {
	p.fillCells(b, func(c hex.Cell) color.RGBA {
		if bright(c) {
			return hexpicture.PhaseColor(f.Color(c))
		}
		return p.dim(hexpicture.PhaseColor(f.Color(c)))
	})
}

// writeColor writes the number of a cell's color on it.
func (p *page) writeColor(b board, f hex.Formula, c hex.Cell, bright bool) {
	ink := p.faintInk
	if bright {
		ink = onColor
	}
	p.write(strconv.Itoa(f.Color(c)), b.center(c), min(max(0.38*b.size, smallSize), headingSize), ink)
}

// drawNumberedColoring is drawColoring with a number on each cell.
func (p *page) drawNumberedColoring(b board, f hex.Formula, bright func(hex.Cell) bool) {
	p.drawColoring(b, f, bright)
	for _, c := range b.cells {
		p.writeColor(b, f, c, bright(c))
	}
}

// drawToken draws a lettered disc, which stands for an animal or marks a cell.
func (p *page) drawToken(letter string, center figure.Point, radius float64, fill, ink color.RGBA) {
	p.fill(onColor, figure.Disc(center, radius))
	p.fill(fill, figure.Disc(center, radius-2))
	p.write(letter, center, 1.1*radius, ink)
}

// The middles of the two halves of the page, for steps that compare two things.
const leftMiddle, rightMiddle = 0.25 * PageWidth, 0.75 * PageWidth
