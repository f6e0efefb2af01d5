package ownership

import (
	"math/rand/v2"
	"testing"
)

func TestTheCountsMatchTheSquares(t *testing.T) {
	for _, size := range []int{1, 2, 9, 32, 33, MaxSize - 1, MaxSize} {
		r, b := rand.New(rand.NewPCG(1, 1)), NewBoard(size, 2)
		for range 600 {
			d := r.IntN(Directions)
			b.Assign(d, r.IntN(len(b.Owners[d])), r.IntN(2))
			var want [2]int
			for square := range size * size {
				if army := b.Owner(square%size, square/size); army != Nobody {
					want[army]++
				}
			}
			if [2]int(b.Squares) != want {
				t.Fatalf("size %d: got %v, want %v", size, b.Squares, want)
			}
		}
	}
}
