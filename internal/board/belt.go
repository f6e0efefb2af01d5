package board

import (
	"math/bits"

	"truce/internal/spiral"
)

// belt is a ring of tiles, one tile thick. Its cells are consecutive on the spiral, so new
// pieces are noted in spiral order, as the engine gives them, and cut into tiles later.
type belt struct {
	index  int        // the number of belts inside it
	planes [][]uint64 // as a tile's, but in spiral order, and with a spare word at the end
}

func beltOf(cell int64) int { return spiral.Root(cell) / (2 * tileSide) }

func beltStart(index int) int64 {
	side := int64(index) * 2 * tileSide
	return side * side
}

// reset makes b an empty belt, reusing its memory if there is enough.
func (b *belt) reset(index int) {
	b.index = index
	words := int(beltStart(index+1)-beltStart(index))/64 + 1
	for i, old := range b.planes {
		if cap(old) < words {
			b.planes[i] = make([]uint64, words, words+words/4)
		} else {
			b.planes[i] = old[:words]
			clear(b.planes[i])
		}
	}
}

// note adds a player's pieces, which must lie in the belt.
func (b *belt) note(player int, first int64, words []uint64) {
	for code := uint(player + 1); code != 0; code &= code - 1 {
		to := b.planes[bits.TrailingZeros(code)][(first-beltStart(b.index))/64:][:len(words)]
		for i, word := range words {
			to[i] |= word
		}
	}
}

// cut copies one of the belt's tiles to dst, and reports whether it holds any piece.
func (b *belt) cut(dst []plane, tileCol, tileRow int) bool {
	col, row := tileCol*tileSide, tileRow*tileSide
	const last = tileSide - 1
	var lines [tileSide]int64
	switch across, down := outward(tileCol), outward(tileRow); {
	case across == down:
		return b.cutCorner(dst, col, row)
	case across < down && row < 0: // the spiral runs left along the top
		for i := range lines {
			lines[i] = b.position(col+last, row+i)
		}
		return b.cutLines(dst, &lines, true, false)
	case across < down:
		for i := range lines {
			lines[i] = b.position(col, row+i)
		}
		return b.cutLines(dst, &lines, false, false)
	case col >= 0: // and up the right side
		for i := range lines {
			lines[i] = b.position(col+i, row+last)
		}
		return b.cutLines(dst, &lines, true, true)
	default:
		for i := range lines {
			lines[i] = b.position(col+i, row)
		}
		return b.cutLines(dst, &lines, false, true)
	}
}

func (b *belt) position(col, row int) int64 {
	return spiral.Cell(spiral.Point{X: col + 1, Y: -row}) - beltStart(b.index)
}

// cutLines makes a tile of 64 straight lines of cells, given where each starts.
func (b *belt) cutLines(dst []plane, lines *[tileSide]int64, backward, upright bool) (found bool) {
	for p, source := range b.planes {
		to := &dst[p]
		for i, at := range lines {
			to[i] = source[at>>6]>>(at&63) | source[at>>6+1]<<1<<(^at&63)
		}
		if *to == (plane{}) {
			continue
		}
		found = true
		if backward {
			for i, line := range to {
				to[i] = bits.Reverse64(line)
			}
		}
		if upright {
			to.transpose()
		}
	}
	return found
}

// cutCorner goes cell by cell through a tile in which the spiral turns.
func (b *belt) cutCorner(dst []plane, col, row int) (found bool) {
	clear(dst)
	for down := range tileSide {
		for across := range tileSide {
			at := b.position(col+across, row+down)
			for p, source := range b.planes {
				dst[p][down] |= source[at>>6] >> (at & 63) & 1 << across
			}
		}
	}
	for p := range dst {
		found = found || dst[p] != plane{}
	}
	return found
}
