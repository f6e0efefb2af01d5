package board

import (
	"math/bits"
	"slices"

	"truce/sim/grid"
	"truce/sim/internal/vector"
)

// belt is a ring of tiles, one tile thick. Its cells are consecutive on the spiral, so new
// pieces are noted in spiral order, as the engine gives them, and cut into tiles later.
type belt struct {
	index  int        // the number of belts inside it
	planes [][]uint64 // as a tile's, but in spiral order, and with a spare word at the end
	nodes  hoop       // as it was last cut for the rim; nil if it has changed since
}

func beltOf(cell int64) int { return grid.Root(max(cell, 0)) / (2 * tileSide) }

func beltStart(index int) int64 {
	side := int64(index) * 2 * tileSide
	return side * side
}

func beltWords(index int) int { return int(beltStart(index+1)-beltStart(index))/64 + 1 }

// reuse makes a wiped belt another, keeping its memory if there is enough.
func (b *belt) reuse(index int) {
	b.index, b.nodes = index, nil
	words := beltWords(index)
	for i, old := range b.planes {
		if cap(old) < words {
			b.planes[i] = make([]uint64, words, words+words/8)
		} else {
			b.planes[i] = old[:words]
		}
	}
}

func (b *belt) clear() {
	for _, plane := range b.planes {
		clear(plane)
	}
}

// add adds a player's pieces, which must lie in the belt.
func (b *belt) add(player int, first int64, words []uint64) {
	b.nodes = nil
	for code := uint(player + 1); code != 0; code &= code - 1 {
		vector.OrShifted(b.planes[bits.TrailingZeros(code)][(first-beltStart(b.index))/64:], words, 0)
	}
}

// ringSide is a straight stretch of a belt's tiles, as the spiral walks it.
type ringSide struct {
	col, row          int // of its first tile
	across, down      int // from one tile to the next
	backward, upright bool
}

// toTiles makes the belt's tiles.
func (b *belt) toTiles(into builder) hoop {
	i, tiles, scratch := b.index, newHoop(b.index), make(tile, len(b.planes)*tileSide)
	for corner := range 4 {
		col, row := corner%2*(2*i+1)-i-1, corner/2*(2*i+1)-i-1
		b.cutCorner(scratch, col*tileSide, row*tileSide)
		*tiles.at(col, row) = into.tile(scratch)
	}
	for _, s := range []ringSide{{i, i - 1, 0, -1, true, true}, {i - 1, -i - 1, -1, 0, true, false}, {-i - 1, -i, 0, 1, false, true}, {-i, i, 1, 0, false, false}} {
		b.cutSide(into, tiles, s, scratch)
	}
	return tiles
}

// A tile that is like the one repeatTiles before it need not be cut. That is so for any pattern whose
// period divides 960 cells, and it can be seen in the words as they lie, since whole words separate the two.
const (
	repeatTiles = 15
	chunkTiles  = 512 // are compared at a time, so that they are still in the cache when they are cut
)

func (b *belt) cutSide(into builder, tiles hoop, s ringSide, scratch tile) {
	length := 2 * b.index
	if length == 0 {
		return
	}
	var lines [tileSide]int64 // where each line of the first tile starts
	for i := range lines {
		start := 0
		if s.backward {
			start = tileSide - 1
		}
		if lines[i] = b.position(s.col*tileSide+start, s.row*tileSide+i); s.upright {
			lines[i] = b.position(s.col*tileSide+i, s.row*tileSide+start)
		}
	}
	nodeAt := func(t int) *id { return tiles.at(s.col+t*s.across, s.row+t*s.down) }
	cutOne := func(t int) {
		b.cutLines(scratch, &lines, t, s)
		*nodeAt(t) = into.tile(scratch)
	}
	for t := range min(repeatTiles, length) {
		cutOne(t)
	}
	var differences [chunkTiles + 1]uint64 // a line of tile t lies in words t and t+1 from its start
	for first := repeatTiles; first < length; first += chunkTiles {
		differing := differences[:min(chunkTiles, length-first)+1]
		clear(differing)
		for _, plane := range b.planes {
			for _, at := range &lines {
				vector.OrDifference(differing, plane[int(at>>6)+first:], plane[int(at>>6)+first-repeatTiles:])
			}
		}
		for t := range len(differing) - 1 {
			if differing[t]|differing[t+1] == 0 {
				*nodeAt(first + t) = *nodeAt(first + t - repeatTiles)
			} else {
				cutOne(first + t)
			}
		}
	}
}

func (b *belt) position(col, row int) int64 {
	return grid.Cell(grid.Point{X: col + 1, Y: -row}) - beltStart(b.index)
}

// cutLines makes tile t of a side from 64 straight lines of cells.
func (b *belt) cutLines(dst tile, lines *[tileSide]int64, t int, s ringSide) {
	for p, source := range b.planes {
		to, source := dst.plane(p), source[t:]
		for i, at := range lines {
			to[i] = source[at>>6]>>(at&63) | source[at>>6+1]<<1<<(^at&63)
		}
		switch {
		case vector.FirstSet(to[:]) == tileSide:
		case s.upright:
			if to.transpose(); s.backward {
				slices.Reverse(to[:])
			}
		case s.backward:
			for i, line := range to {
				to[i] = bits.Reverse64(line)
			}
		}
	}
}

// cutCorner goes cell by cell through a tile in which the spiral turns.
func (b *belt) cutCorner(dst tile, col, row int) {
	clear(dst)
	for down := range tileSide {
		for across := range tileSide {
			at := b.position(col+across, row+down)
			for p, source := range b.planes {
				dst[p*tileSide+down] |= source[at>>6] >> (at & 63) & 1 << across
			}
		}
	}
}
