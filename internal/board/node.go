package board

// Node is a square of the board, for a renderer that keeps copies elsewhere. Equal nodes hold
// equal cells, on whichever board. The zero Node is empty.
type Node struct{ node *node }

// NodeShift returns the logarithm of the number of blocks along the side of a node at a level.
func NodeShift(level int) int {
	_, shift := patchShape(level)
	return shift
}

// Node returns a node that gives blocks at a level. Its place is counted in such nodes.
func (b *Board) Node(level, col, row int) Node {
	height, _ := patchShape(level)
	return Node{b.tree.node(height, col, row)}
}

// AppendTo appends the node's data. A tile, which serves levels 0 to 2, is its planes: two words a
// row, bit 0 leftmost. A summary is the set of players that it has, and then the 32×32 blocks of each:
// bytes that count the cells of 64 at level 3, and above that half words that are shares of 1<<15.
func (n Node) AppendTo(words []uint32) []uint32 {
	for p := range n.node.planes {
		for _, row := range &n.node.planes[p] {
			words = append(words, uint32(row), uint32(row>>32))
		}
	}
	if s := n.node.summary; s != nil && s.counts != nil {
		return appendBlocks(words, s.counts, 8)
	} else if s != nil {
		return appendBlocks(words, s.shares, 16)
	}
	return words
}

func appendBlocks[N uint8 | uint16](words []uint32, held []*blocks[N], bits int) []uint32 {
	present := len(words)
	words = append(words, 0)
	for player, all := range held {
		if all == nil {
			continue
		}
		words[present] |= 1 << player
		for i, n := range all {
			if i*bits%32 == 0 {
				words = append(words, 0)
			}
			words[len(words)-1] |= uint32(n) << (i * bits % 32)
		}
	}
	return words
}
