package board

// hoop is the nodes of one height that are equally far from the center: its top row, its bottom row,
// and between those its left and its right column. Hoop i has 8i+4 nodes, and hoops 2i and 2i+1 make
// hoop i of the height above. So a board grows like a binary counter, and each node is made once.
type hoop []id

func newHoop(index int) hoop { return make(hoop, 8*index+4) }

func (h hoop) index() int { return len(h) / 8 }

func (h hoop) at(col, row int) *id {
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

// each visits the places of the hoop's nodes, in their order.
func (h hoop) each(visit func(n *id, col, row int)) {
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

// pair makes the hoop at a height from two of the height below. outer may be nil, for an empty one.
func (b builder) pair(height int, inner, outer hoop) hoop {
	joined := newHoop(inner.index() / 2)
	var lastKids [4]id
	var last id // a settled pattern repeats its node
	joined.each(func(n *id, col, row int) {
		var kids [4]id
		for k := range kids {
			if col, row := 2*col+k%2, 2*row+k/2; max(outward(col), outward(row)) == inner.index() {
				kids[k] = *inner.at(col, row)
			} else if outer != nil {
				kids[k] = *outer.at(col, row)
			}
		}
		if kids != lastKids {
			lastKids, last = kids, b.join(height, kids)
		}
		*n = last
	})
	return joined
}

// settledRings is the settled belts, as the hoops that are still waiting for their outer partner.
type settledRings [maxHeight]hoop

func (c *settledRings) add(b builder, belt hoop) {
	height := 0
	for ; c[height] != nil; height++ {
		belt, c[height] = b.pair(height+1, c[height], belt), nil
	}
	c[height] = belt
}

// wrap returns the tree of the core with some more belts around it, at least one.
func (c *settledRings) wrap(b builder, hoops []hoop) tree {
	height := 0
	for ; len(hoops) > 1 || hoops[0].index() > 0 || height < summaryHeight; height++ {
		if c[height] != nil {
			hoops = append([]hoop{c[height]}, hoops...)
		}
		var above []hoop
		for hoops = append(hoops, nil); len(hoops) > 1; hoops = hoops[2:] {
			above = append(above, b.pair(height+1, hoops[0], hoops[1]))
		}
		hoops = above
	}
	return tree{*b.forest, height, [4]id(hoops[0])}
}
