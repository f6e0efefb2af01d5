package board

import (
	"iter"
	"math/bits"
)

// id names a node among those of its height: a square of cells, 64<<height on a side. 0 is the empty
// one. Its top two bits say which store it is in.
type id uint32

const (
	tagShift = 30

	settledTag id = 0             // nodes that no move can change
	rimTag     id = 1 << tagShift // those that the players are still in
	trimmedTag id = 2 << tagShift // those that have been cut back to an earlier move
)

// storeSet is the stores that a board's nodes are in.
type storeSet struct {
	players int
	stores  [3]*store
}

func (f *storeSet) planes() int { return bits.Len(uint(f.players)) }

func (f *storeSet) find(n id) (*store, uint32) {
	return f.stores[n>>tagShift], uint32(n&(1<<tagShift-1)) - 1
}

func (f *storeSet) tileOf(n id) tile {
	s, index := f.find(n)
	return s.tiles.At(index)
}

// childrenOf returns top left, top right, bottom left and bottom right.
func (f *storeSet) childrenOf(height int, n id) [4]id {
	if n == 0 {
		return [4]id{}
	}
	s, index := f.find(n)
	return [4]id(s.layers[height].inner.At(index))
}

// summaryOf yields each player that has blocks in a node, and where on which layer they are.
func (f *storeSet) summaryOf(height int, n id) (*layer, iter.Seq2[int, uint32]) {
	s, index := f.find(n)
	record := s.layers[height].inner.At(index)
	return &s.layers[height], func(yield func(int, uint32) bool) {
		for rest, at := uint32(record[presentAt]), uint32(record[blocksAt]); rest != 0 && yield(bits.TrailingZeros32(rest), at); at++ {
			rest &= rest - 1
		}
	}
}

// tree is the four quarters of the board that meet at col 0, row 0, ordered like a node's children.
type tree struct {
	storeSet
	height   int // of each quarter; at least summaryHeight
	quarters [4]id
}

// node returns the node at a height, which is at most the tree's. Its place is counted in nodes
// of that size.
func (t *tree) node(height, col, row int) id {
	levels := t.height - height
	if outward(col)>>levels != 0 || outward(row)>>levels != 0 {
		return 0
	}
	n := t.quarters[(row>>levels+1)*2+col>>levels+1]
	for ; levels > 0 && n != 0; levels-- {
		n = t.childrenOf(height+levels, n)[row>>(levels-1)&1*2+col>>(levels-1)&1]
	}
	return n
}

// outward counts a coordinate from the center: both -1 and 0 give 0.
func outward(c int) int { return max(c, -c-1) }
