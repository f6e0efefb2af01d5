package board

import (
	"encoding/binary"
	"image"

	"truce/sim"
	"truce/sim/grid"
	"truce/sim/internal/engine"
	"truce/sim/internal/paged"
)

// At returns the board as it was after some moves, which are at most those of the run's board that b
// comes from. Nothing is played: each player's pieces are cut back to its last cell at that time,
// so the cost is that of the rim, however far back it is.
func (b *Board) At(moves int64) *Board {
	if b.latest != nil {
		b = b.latest
	}
	if moves >= b.Moves() {
		return b
	}
	if b.proved != nil {
		return b.provedAt(moves)
	}
	earlier := &Board{shape: b.shape, riders: b.riders, tree: b.tree, counts: b.counts, pool: b.pool, latest: b}
	earlier.tree.stores[2] = newStore(trimmedTag, b.tree.planes(), &paged.Pool{})
	t := trimmer{builder: builder{&earlier.tree.storeSet, earlier.tree.stores[2]}, done: map[string]id{}, scratch: make(tile, b.tree.planes()*tileSide)}
	for player := range b.standings {
		pieces, last := engine.Turns(moves, player, len(b.standings)), int64(-1)
		if pieces > 0 {
			last = b.slotOf(player, pieces-1)
		}
		earlier.standings = append(earlier.standings, sim.Standing{Pieces: pieces, LastCell: b.shape.CellIn(last)})
		t.kept = append(t.kept, cellsUpTo(last))
	}
	for q, n := range b.tree.quarters {
		earlier.tree.quarters[q] = t.trim(n, b.tree.height, q%2-1, q/2-1)
	}
	return earlier
}

// cellsUpTo returns the spiral up to a cell, by column and row: a rectangle, and a line along one side of it.
func cellsUpTo(last int64) [2]image.Rectangle {
	if last < 0 {
		return [2]image.Rectangle{}
	}
	between := func(left, bottom, right, top int) image.Rectangle {
		return image.Rectangle{image.Pt(left-1, -top), image.Pt(right, 1-bottom)}
	}
	p := grid.At(last)
	switch r := p.Ring(); grid.Locate(p).Side {
	case grid.Right:
		return [2]image.Rectangle{between(1-r, 1-r, r-1, r-1), between(r, 1-r, r, p.Y)}
	case grid.Top:
		return [2]image.Rectangle{between(1-r, 1-r, r, r-1), between(p.X, r, r, r)}
	case grid.Left:
		return [2]image.Rectangle{between(1-r, 1-r, r, r), between(-r, p.Y, -r, r)}
	default:
		return [2]image.Rectangle{between(-r, 1-r, r, r), between(-r, -r, p.X, -r)}
	}
}

type trimmer struct {
	builder
	kept    [][2]image.Rectangle // for each player
	done    map[string]id        // by a node, and what is kept of it
	key     []byte
	scratch tile
}

func (t *trimmer) trim(n id, height, col, row int) id {
	if n == 0 {
		return 0
	}
	side := tileSide << height
	bounds := image.Rect(0, 0, side, side).Add(image.Pt(col*side, row*side))
	whole, some := true, false
	t.key = binary.AppendUvarint(append(t.key[:0], byte(height)), uint64(n))
	for _, kept := range t.kept {
		whole = whole && bounds.In(kept[0])
		for _, r := range kept {
			r = r.Intersect(bounds)
			if !r.Empty() {
				some, r = true, r.Sub(bounds.Min)
			}
			for _, edge := range [...]int{r.Min.X, r.Min.Y, r.Max.X, r.Max.Y} {
				t.key = binary.AppendUvarint(t.key, uint64(edge))
			}
		}
	}
	if whole {
		return n
	} else if trimmed, known := t.done[string(t.key)]; known || !some {
		return trimmed
	}
	key := string(t.key)
	if height == 0 {
		t.done[key] = t.trimTile(t.tileOf(n), bounds)
		return t.done[key]
	}
	before := t.childrenOf(height, n)
	children := before
	for k, child := range children {
		children[k] = t.trim(child, height-1, 2*col+k%2, 2*row+k/2)
	}
	if children != before {
		n = t.join(height, children)
	}
	t.done[key] = n
	return n
}

func (t *trimmer) trimTile(from tile, bounds image.Rectangle) id {
	clear(t.scratch)
	var pieces plane
	for player, kept := range t.kept {
		if !from.piecesOf(&pieces, player) {
			continue
		}
		for _, r := range kept {
			r = r.Intersect(bounds).Sub(bounds.Min)
			for p := range t.planes() {
				if (player+1)>>p&1 == 0 || r.Empty() {
					continue
				}
				to, columns := t.scratch.plane(p), uint64(1<<r.Dx()-1)<<r.Min.X
				for row := r.Min.Y; row < r.Max.Y; row++ {
					to[row] |= pieces[row] & columns
				}
			}
		}
	}
	return t.tile(t.scratch)
}
