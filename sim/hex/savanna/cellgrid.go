package savanna

import (
	"truce/sim/hex"
)

// cellGrid is a world's cells in memory. A site is a place in row order on the world with a border of
// one cell around it, so that every cell has six neighbors.
type cellGrid struct {
	width, height int
	cells         []Cell
	// places tells where each site is in cells. The whole border is at place 0. It is nil for Rows,
	// where a site is its own place.
	places []uint32
}

func newGrid(width, height int, order MemoryOrder) cellGrid {
	g := cellGrid{width: width, height: height}
	sites := (width + 2) * (height + 2)
	if order == Rows {
		g.cells = make([]Cell, sites)
		for col := range width + 2 {
			g.cells[col], g.cells[sites-1-col] = outside, outside
		}
		for row := range height {
			g.cells[g.site(-1, row)], g.cells[g.site(width, row)] = outside, outside
		}
		return g
	}
	g.cells, g.places = make([]Cell, 1+width*height), make([]uint32, sites)
	g.cells[0] = outside
	place := uint32(0)
	for c := range order.Cells(width, height) {
		place++
		g.places[g.site(c.Col, c.Row)] = place
	}
	return g
}

func (g *cellGrid) site(col, row int) int { return (row+1)*(g.width+2) + col + 1 }

func (g *cellGrid) at(site int) *Cell {
	if g.places != nil {
		return &g.cells[g.places[site]]
	}
	return &g.cells[site]
}

// neighborOffsets returns the differences in sites to the six neighbors and then to the cell itself, for an even
// and for an odd column.
func (g *cellGrid) neighborOffsets() (neighborOffsets [2][8]int) {
	for col := range neighborOffsets {
		for direction, n := range (hex.Cell{Col: col}).Neighbors() {
			neighborOffsets[col][direction] = g.site(n.Col, n.Row) - g.site(col, 0)
		}
	}
	return neighborOffsets
}

// Row returns the cells of a row, which must not be changed. It may use scratch, which must be as wide.
func (g *cellGrid) Row(row int, scratch []Cell) []Cell {
	return g.sites(g.site(0, row), scratch[:g.width])
}

func (g *cellGrid) sites(first int, scratch []Cell) []Cell {
	if g.places == nil {
		return g.cells[first:][:len(scratch)]
	}
	for i, place := range g.places[first:][:len(scratch)] {
		scratch[i] = g.cells[place]
	}
	return scratch
}

func (g *cellGrid) setRow(row int, cells []Cell) {
	if g.places == nil {
		copy(g.cells[g.site(0, row):], cells)
		return
	}
	for i, place := range g.places[g.site(0, row):][:len(cells)] {
		g.cells[place] = cells[i]
	}
}

// Width returns the number of columns.
func (g *cellGrid) Width() int { return g.width }

// Height returns the number of rows.
func (g *cellGrid) Height() int { return g.height }

// Holds reports whether a cell is in the world.
func (g *cellGrid) Holds(c hex.Cell) bool {
	return c.Col >= 0 && c.Col < g.width && c.Row >= 0 && c.Row < g.height
}

// At returns a cell that the world holds.
func (g *cellGrid) At(c hex.Cell) Cell { return *g.at(g.site(c.Col, c.Row)) }
