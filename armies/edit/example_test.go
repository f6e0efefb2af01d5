package edit_test

import (
	"fmt"
	"log"

	"truce/armies"
	"truce/armies/edit"
)

// The vertex is dragged half the square to the right, but stops at the enemy's first column.
func ExampleDrag() {
	layout, err := armies.ParseLayout([]byte(`
		[[army]]
		camps = [ [[0, 0], [0.2, 0.01], [0.01, 0.1]] ]

		[[army]]
		camps = [ [[0.3, 0.9], [0.4, 0.91], [0.35, 1]] ]`))
	if err != nil {
		log.Fatal(err)
	}
	const keepPeace = true
	vertex := edit.Handle{Part: edit.Vertex, Army: 0, Camp: 0, Index: 1}
	moved, err := edit.NewDrag(layout, vertex, keepPeace).Move(armies.Point{X: armies.Fraction(1, 2)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(moved.Layout.Armies[0].Camps[0], moved.Stopped)
	// Output: [(0, 0) (0.3, 0.01) (0.01, 0.1)] true
}
