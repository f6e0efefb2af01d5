package edit_test

import (
	"fmt"
	"log"

	"truce/armies"
	"truce/armies/edit"
)

// The vertex is dragged to the right, and the enemy loses the columns that it now attacks.
func ExampleDrag() {
	layout, err := armies.ParseLayout([]byte(`
		[[army]]
		camps = [ [[0, 0], [0.2, 0.01], [0.01, 0.1]] ]

		[[army]]
		camps = [ [[0.3, 0.9], [0.4, 0.91], [0.35, 1]] ]`))
	if err != nil {
		log.Fatal(err)
	}
	vertex := edit.Handle{Part: edit.Vertex, Army: 0, Camp: 0, Index: 1}
	drag := edit.NewDrag(layout, vertex, edit.Rules{KeepPeace: true})
	moved := drag.Move(armies.Point{X: armies.Fraction(3, 20)})
	fmt.Println(moved.Layout.Armies[0].Camps, moved.Layout.Armies[1].Camps)
	// Output: [[(0, 0) (0.35, 0.01) (0.01, 0.1)]] [[(0.35, 0.905) (2/5, 0.91) (0.35, 1)]]
}
