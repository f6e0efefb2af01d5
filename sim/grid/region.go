package grid

import "math"

// Region is a rectangle of the board. The cell (x, y) reaches half a unit each way from that point.
type Region struct{ Left, Bottom, Right, Top float64 }

// Within returns the region that holds the rings up to radius.
func Within(radius int) Region {
	edge := float64(radius) + 0.5
	return Region{-edge, -edge, edge, edge}
}

// Nearest returns the cell that holds a position.
func Nearest(x, y float64) Point { return Point{int(math.Floor(x + 0.5)), int(math.Floor(y + 0.5))} }

// Width returns the width in cells.
func (r Region) Width() float64 { return r.Right - r.Left }

// Height returns the height in cells.
func (r Region) Height() float64 { return r.Top - r.Bottom }

// WholeCells returns the smallest region of whole cells that holds r.
func (r Region) WholeCells() Region {
	return Region{math.Floor(r.Left+0.5) - 0.5, math.Floor(r.Bottom+0.5) - 0.5, math.Ceil(r.Right-0.5) + 0.5, math.Ceil(r.Top-0.5) + 0.5}
}

// Valid reports whether r has an area, and is no further out than a View can show.
func (r Region) Valid() bool {
	const farthest, narrowest = 1e11, 0.01
	return r.Width() >= narrowest && r.Height() >= narrowest && max(-r.Left, -r.Bottom, r.Right, r.Top) <= farthest
}
