package hex_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"truce/sim/hex"
)

func ExampleSearch() {
	for colors := 5; colors <= 7; colors++ {
		fmt.Println(colors, "colors:", len(hex.Search(colors, 2)), "formulas")
	}
	fmt.Println(hex.Formula{A: 1, B: 1, D: 4, Colors: 6}.Conflicts(2, 2, 2))
	// Output:
	// 5 colors: 0 formulas
	// 6 colors: 0 formulas
	// 7 colors: 12 formulas
	// [[{0 0} {1 1}]]
}

func TestSearch(t *testing.T) {
	got := ""
	for colors := 1; colors <= 7; colors++ {
		for _, f := range hex.Search(colors, 2) {
			got += fmt.Sprintf("%d%d%d ", f.A, f.B, f.D)
		}
	}
	if want := "114 163 221 256 335 342 435 442 521 556 614 663 "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if len(hex.Search(2, 1)) != 0 || len(hex.Search(3, 1)) == 0 {
		t.Error("three colors, and no fewer, keep neighbors apart")
	}
}

func TestThePackagesDiagram(t *testing.T) {
	for row, colors := range [][]int{{0, 5, 2, 0, 4}, {1, 6, 3, 1, 5}} {
		for col, want := range colors {
			if got := hex.Seven().Color(hex.Cell{Col: col, Row: row}); got != want {
				t.Errorf("(%d, %d) has color %d, want %d", col, row, got, want)
			}
		}
	}
}

// steps counts by the definition: the same cell, a neighbor, a neighbor's neighbor, or more.
func steps(a, b hex.Cell) int {
	around, beyond := a.Neighbors(), b.Neighbors()
	switch {
	case a == b:
		return 0
	case slices.Contains(around[:], b):
		return 1
	case slices.ContainsFunc(around[:], func(c hex.Cell) bool { return slices.Contains(beyond[:], c) }):
		return 2
	}
	return 3
}

func TestConflictsAreAllTheOffendingPairs(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		f, distance := hex.Formula{A: r.IntN(19) - 9, B: r.IntN(9), D: r.IntN(9), Colors: 1 + r.IntN(9)}, 1+r.IntN(2)
		width, height := 6+r.IntN(3), 5+r.IntN(3)
		var want [][2]hex.Cell
		for i := range width * height {
			for j := i + 1; j < width*height; j++ {
				a, b := hex.Cell{Col: i % width, Row: i / width}, hex.Cell{Col: j % width, Row: j / width}
				if f.Color(a) == f.Color(b) && steps(a, b) <= distance {
					want = append(want, [2]hex.Cell{a, b})
				}
			}
		}
		if got := f.Conflicts(width, height, distance); !slices.Equal(got, want) || f.Valid(distance) != (want == nil) {
			t.Fatalf("%+v at distance %d: got %v, want %v", f, distance, got, want)
		}
	}
}
