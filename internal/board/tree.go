package board

import (
	"hash/maphash"
	"slices"
)

// node is a square of cells, 64<<height on a side. A nil node is empty.
type node struct {
	kids    [4]*node // top left, top right, bottom left, bottom right
	planes  []plane  // only at height 0: bit i of each cell's code is in planes[i]
	summary *summary // only from summaryHeight up
}

// tree is the four quarters of the board that meet at col 0, row 0, ordered like a node's kids.
type tree struct {
	height   int // of each quarter; at least summaryHeight
	quarters [4]*node
}

// node returns the node at a height, which is at most the tree's. Its place is counted in nodes
// of that size.
func (t *tree) node(height, col, row int) *node {
	levels := t.height - height
	if outward(col)>>levels != 0 || outward(row)>>levels != 0 {
		return nil
	}
	n := t.quarters[(row>>levels+1)*2+col>>levels+1]
	for levels--; levels >= 0 && n != nil; levels-- {
		n = n.kids[row>>levels&1*2+col>>levels&1]
	}
	return n
}

// outward counts a coordinate from the center: both -1 and 0 give 0.
func outward(c int) int { return max(c, -c-1) }

// store makes equal nodes the same node.
type store struct {
	players int
	seed    maphash.Seed
	tiles   map[uint64]*node
	inner   map[[4]*node]*node
}

func newStore(players int) *store {
	return &store{players, maphash.MakeSeed(), map[uint64]*node{}, map[[4]*node]*node{}}
}

// tile returns the node for some planes, which it does not keep.
func (s *store) tile(planes []plane) *node {
	var hash uint64
	for i := range planes {
		hash = hash*31 + maphash.Comparable(s.seed, planes[i])
	}
	if known := s.tiles[hash]; known != nil && slices.Equal(known.planes, planes) {
		return known
	}
	made := &node{planes: slices.Clone(planes)}
	s.tiles[hash] = made
	return made
}

// join returns the node at a height with the given kids.
func (s *store) join(height int, kids [4]*node) *node {
	if kids == [4]*node{} {
		return nil
	}
	known := s.inner[kids]
	if known == nil {
		known = &node{kids: kids, summary: summarize(height, kids, s.players)}
		s.inner[kids] = known
	}
	return known
}
