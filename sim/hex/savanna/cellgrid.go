package savanna

import (
	"math/bits"

	"truce/internal/text"
	"truce/sim/grid"
	"truce/sim/hex"
)

// MemoryOrder is an order of the cells in memory.
type MemoryOrder string

// The memory orders. Rows is the fastest.
const (
	Rows   MemoryOrder = "rows"
	Morton MemoryOrder = "morton"
	Spiral MemoryOrder = "spiral"
)

// UnmarshalText reads an order in any letter case.
func (l *MemoryOrder) UnmarshalText(name []byte) error {
	return text.OneOf(l, "layout", string(name), Rows, Morton, Spiral)
}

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
	placed := uint32(0)
	place := func(col, row int) {
		placed++
		g.places[g.site(col, row)] = placed
	}
	if order == Morton {
		g.walkMorton(0, 0, 1<<bits.Len(uint(max(width, height)-1)), place)
	} else {
		g.walkSpiral(place)
	}
	return g
}

// walkMorton visits a square's cells quarter by quarter.
func (g *cellGrid) walkMorton(col, row, side int, visit func(col, row int)) {
	switch half := side / 2; {
	case col >= g.width || row >= g.height:
	case side == 1:
		visit(col, row)
	default:
		for quarter := range 4 {
			g.walkMorton(col+quarter%2*half, row+quarter/2*half, half, visit)
		}
	}
}

// walkSpiral visits the cells from the middle outward, skipping the sides of rings that miss the world.
func (g *cellGrid) walkSpiral(visit func(col, row int)) {
	for cell, left := int64(0), g.width*g.height; left > 0; {
		p := grid.At(cell)
		col, row, place := g.width/2+p.X, g.height/2-p.Y, grid.Locate(p)
		across, down := max(-col, col-g.width+1, 0), max(-row, row-g.height+1, 0) // how far outside it is
		if across+down == 0 {
			visit(col, row)
			left--
		}
		cell += int64(min(max(across, down, 1), place.Ahead))
	}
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
