package board

// nodeRing is the nodes of one height that are equally far from the center: its top row, its bottom row,
// and between those its left and its right column. Ring i has 8i+4 nodes, and rings 2i and 2i+1 make
// ring i of the height above. So a board grows like a binary counter, and each node is made once.
type nodeRing []id

func newNodeRing(index int) nodeRing { return make(nodeRing, 8*index+4) }

func (h nodeRing) index() int { return len(h) / 8 }

func (h nodeRing) at(col, row int) *id {
	i := h.index()
	switch {
	case row == -i-1:
		return &h[col+i+1]
	case row == i:
		return &h[3*i+3+col]
	case col < 0:
		return &h[5*i+4+row]
	}
	return &h[7*i+4+row]
}

// each visits the places of the node ring's nodes, in their order.
func (h nodeRing) each(visit func(n *id, col, row int)) {
	i := h.index()
	for _, row := range []int{-i - 1, i} {
		for col := -i - 1; col <= i; col++ {
			visit(h.at(col, row), col, row)
		}
	}
	for _, col := range []int{-i - 1, i} {
		for row := -i; row < i; row++ {
			visit(h.at(col, row), col, row)
		}
	}
}

// pair makes the node ring at a height from two of the height below. outer may be nil, for an empty one.
func (b builder) pair(height int, inner, outer nodeRing) nodeRing {
	joined := newNodeRing(inner.index() / 2)
	var lastChildren [4]id
	var last id // a settled pattern repeats its node
	joined.each(func(n *id, col, row int) {
		var children [4]id
		for k := range children {
			if col, row := 2*col+k%2, 2*row+k/2; max(outward(col), outward(row)) == inner.index() {
				children[k] = *inner.at(col, row)
			} else if outer != nil {
				children[k] = *outer.at(col, row)
			}
		}
		if children != lastChildren {
			lastChildren, last = children, b.join(height, children)
		}
		*n = last
	})
	return joined
}

// settledRings is the settled tile rings, as the node rings that are still waiting for their outer partner.
type settledRings [maxHeight]nodeRing

func (c *settledRings) add(b builder, ring nodeRing) {
	height := 0
	for ; c[height] != nil; height++ {
		ring, c[height] = b.pair(height+1, c[height], ring), nil
	}
	c[height] = ring
}

// treeWith returns the tree of the settled rings with some more tile rings around it, at least one.
func (c *settledRings) treeWith(b builder, rings []nodeRing) tree {
	height := 0
	for ; len(rings) > 1 || rings[0].index() > 0 || height < summaryHeight; height++ {
		if c[height] != nil {
			rings = append([]nodeRing{c[height]}, rings...)
		}
		var above []nodeRing
		for rings = append(rings, nil); len(rings) > 1; rings = rings[2:] {
			above = append(above, b.pair(height+1, rings[0], rings[1]))
		}
		rings = above
	}
	return tree{*b.storeSet, height, [4]id(rings[0])}
}
