package sim

import (
	"slices"

	"truce/sim/grid"
)

// Board is the shape of the cells.
type Board uint8

const (
	// Square has cell 0 at (0, 0), cell 1 at (1, 0), cell 2 at (1, 1), and so on counterclockwise, with y up.
	Square = Board(grid.Square)
	// Hex has axial coordinates: x counts steps to the right, and y steps 60° counterclockwise from
	// those. Cell 1 is at (1, 0), cell 2 at (0, 1), and so on counterclockwise.
	Hex = Board(grid.Hex)
)

var boardNames = []string{Square: "square", Hex: "hex"}

// String returns the name that files use.
func (b Board) String() string { return boardNames[b] }

// Images returns an offset and its rotations and reflections, without repeats.
func (b Board) Images(o Offset) []Offset {
	var images []Offset
	for range 6 {
		for _, image := range []Offset{o, {o.Y, o.X}} {
			if !slices.Contains(images, image) {
				images = append(images, image)
			}
		}
		o = b.rotated(o)
	}
	return images
}

// rotated returns an offset after the board's smallest turn.
func (b Board) rotated(o Offset) Offset {
	if b == Hex {
		return Offset{-o.Y, o.X + o.Y}
	}
	return Offset{-o.Y, o.X}
}
