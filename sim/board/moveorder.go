package board

import (
	"iter"
	"math/bits"
	"sort"

	"truce/sim/grid"
	"truce/sim/internal/vector"
)

// A player takes its cells in the order of their numbers. So the board itself tells when each piece
// was placed: all that it takes is to count the player's pieces on lower cells.

// ringCounts counts one player's pieces by ring.
type ringCounts struct {
	pieces int64
	before []int64 // before[r] is those inside ring r+1, for each ring that it has left; only ever appended to
}

func (t *ringCounts) add(first int64, words []uint64) {
	for {
		boundary := grid.RingStart(len(t.before)+1) - first
		whole := int(min(max(boundary>>6, 0), int64(len(words))))
		t.pieces += vector.Count(words[:whole])
		first, words = first+64*int64(whole), words[whole:]
		boundary = max(boundary-64*int64(whole), 0)
		if len(words) == 0 || len(words) == 1 && words[0]>>boundary == 0 {
			t.pieces += vector.Count(words)
			return
		}
		t.before = append(t.before, t.pieces+int64(bits.OnesCount64(words[0]&(1<<boundary-1))))
	}
}

// inside returns the pieces on the rings before one.
func (t *ringCounts) inside(ring int) int64 {
	switch {
	case ring == 0:
		return 0
	case ring > len(t.before):
		return t.pieces
	}
	return t.before[ring-1]
}

// PiecesInside returns the number of a player's pieces on the rings before one.
func (b *Board) PiecesInside(player, ring int) int64 {
	if b.proved != nil && ring > b.proved.proof.FirstRing() {
		return min(b.proved.piecesBelow(player, grid.RingStart(ring)), b.standings[player].Pieces)
	}
	return min(b.counts[player].inside(ring), b.standings[player].Pieces)
}

// MoveOf returns the move, from 1, that placed the piece at p, if there is one.
func (b *Board) MoveOf(p grid.Point) (move int64, occupied bool) {
	player, occupied := b.Owner(p)
	if !occupied {
		return 0, false
	}
	return b.piecesBefore(player, b.shape.Slot(p))*int64(len(b.standings)) + int64(player) + 1, true
}

// piecesBefore returns the number of a player's pieces on the slots before one.
func (b *Board) piecesBefore(player int, p grid.Point) int64 {
	if b.proved != nil && p.Ring() >= b.proved.proof.FirstRing() {
		return b.proved.piecesBelow(player, grid.Cell(p))
	}
	cell, earlier := grid.Cell(p), b.counts[player].inside(p.Ring())
	for first, word := range b.alongRing(player, p.Ring()) {
		if first > cell {
			break
		} else if cell-first < 64 {
			word &= 1<<(cell-first) - 1
		}
		earlier += int64(bits.OnesCount64(word))
	}
	return earlier
}

// slotOf returns the slot of the piece that a player placed after the given number of earlier ones.
func (b *Board) slotOf(player int, earlier int64) int64 {
	t := &b.counts[player]
	ring := sort.Search(len(t.before), func(r int) bool { return t.before[r] > earlier })
	earlier -= t.inside(ring)
	for first, word := range b.alongRing(player, ring) {
		if n := int64(bits.OnesCount64(word)); n <= earlier {
			earlier -= n
			continue
		}
		for range earlier {
			word &= word - 1
		}
		return first + int64(bits.TrailingZeros64(word))
	}
	return grid.RingStart(ring) // only if the disk has lost a part of the board
}

// alongRing yields a player's pieces on a ring in their order, tile by tile: bit i is the cell first+i.
func (b *Board) alongRing(player, ring int) iter.Seq2[int64, uint64] {
	return func(yield func(first int64, word uint64) bool) {
		var known id // the tile that line is from; a settled pattern repeats it
		var line uint64
		for cell, side := grid.RingStart(ring), grid.Side(-1); cell < grid.RingStart(ring+1); {
			p := grid.At(cell)
			place, col, row := grid.Locate(p), p.X-1, -p.Y
			vertical, backward := place.Side == grid.Right || place.Side == grid.Left, place.Side <= grid.Top
			along, across := col&(tileSide-1), row&(tileSide-1)
			if vertical {
				along, across = across, along
			}
			if n := b.tree.node(0, col>>tileShift, row>>tileShift); n == 0 {
				known, line = 0, 0
			} else if n != known || side != place.Side {
				known, side, line = n, place.Side, b.tree.tileOf(n).line(player, across, vertical)
				if backward {
					line = bits.Reverse64(line)
				}
			}
			if backward {
				along = tileSide - 1 - along
			}
			length := min(tileSide-along, place.Ahead)
			if !yield(cell, line>>along&(1<<length-1)) {
				return
			}
			cell += int64(length)
		}
	}
}
