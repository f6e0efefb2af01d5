package board

import "truce/gpu"

// Node is a square of the board, for a renderer that keeps copies elsewhere. Equal nodes hold
// equal cells, on whichever board. The zero Node is empty.
type Node struct {
	store  uint64 // its serial number, so that a copy elsewhere does not keep it alive
	height int32
	id     id
}

// NodeShift returns the logarithm of the number of blocks along the side of a node at a level.
func NodeShift(level int) int {
	_, shift := patchShape(level)
	return shift
}

// Node returns a node that gives blocks at a level. Its place is counted in such nodes.
func (b *Board) Node(level, col, row int) Node {
	height, _ := patchShape(level)
	n := b.tree.node(height, col, row)
	if n == 0 {
		return Node{}
	}
	s, _ := b.tree.find(n)
	return Node{s.serial, int32(height), n}
}

// AppendNode appends the data of one of the board's nodes. A tile, which serves levels 0 to 2, is its
// planes: two words a row, bit 0 leftmost. A summary is the set of players that it has, and then the
// 32×32 blocks of each: bytes that count the cells of 64 at level 3, and above that half words that are
// shares of 1<<15.
func (b *Board) AppendNode(words []uint32, n Node) []uint32 {
	if n.height == 0 {
		return append(words, gpu.Words(b.tree.tileOf(n.id))...)
	}
	present := len(words)
	words = append(words, 0)
	l, summary := b.tree.summaryOf(int(n.height), n.id)
	for player, at := range summary {
		if words[present] |= 1 << player; n.height == summaryHeight {
			words = append(words, gpu.Words(l.counts.At(at))...)
		} else {
			words = append(words, gpu.Words(l.shares.At(at))...)
		}
	}
	return words
}
