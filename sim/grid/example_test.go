package grid_test

import (
	"fmt"

	"truce/sim/grid"
)

func ExampleAt() {
	p := grid.At(2026)
	fmt.Printf("cell 2026 is at (%d, %d), on ring %d\n", p.X, p.Y, p.Ring())
	// Output: cell 2026 is at (23, -21), on ring 23
}

func ExampleCell() {
	fmt.Println(grid.Cell(grid.Point{X: -1, Y: 1}))
	// Output: 4
}

func ExampleShape_At() {
	fmt.Println(grid.Hex.At(2))
	// Output: {0 1}
}
