package board

import (
	"encoding/binary"
	"slices"

	"truce/sim/internal/vector"
)

const (
	tileShift = 6
	tileSide  = 1 << tileShift
)

// plane is one bit of each cell of a tile: a word for each row, bit 0 leftmost.
type plane [tileSide]uint64

// tile is planes, one after another. Bit i of each cell's code is in plane i.
type tile []uint64

func (t tile) plane(i int) *plane { return (*plane)(t[i*tileSide:]) }

// line returns a player's pieces in one row, or in one column from the top.
func (t tile) line(player, index int, vertical bool) uint64 {
	pieces := ^uint64(0)
	for i := range len(t) / tileSide {
		word := t.plane(i)[index]
		if vertical {
			word = 0
			for row, cells := range t.plane(i) {
				word |= cells >> (index % 64) & 1 << row
			}
		}
		pieces &= word ^ (uint64((player+1)>>i&1) - 1)
	}
	return pieces
}

// spread moves bit i of its index to the bottom of byte i.
var spread = func() (table [256]uint64) {
	for b := range table {
		for i := range 8 {
			table[b] |= uint64(b>>i&1) << (8 * i)
		}
	}
	return table
}()

// decodeRow writes the codes of one row of a tile.
func (t tile) decodeRow(codes *[tileSide]uint8, row int) {
	var eights [8]uint64
	for i := len(t)/tileSide - 1; i >= 0; i-- {
		word := t[i*tileSide+row]
		for j := range eights {
			eights[j] = eights[j]<<1 | spread[uint8(word)]
			word >>= 8
		}
	}
	for j, eight := range eights {
		binary.LittleEndian.PutUint64(codes[8*j:], eight)
	}
}

// piecesOf sets dst to the cells of a tile that one player holds, and reports whether there are any.
func (t tile) piecesOf(dst *plane, player int) bool {
	var lacking plane // the cells whose code differs from the player's
	code := player + 1
	for i := range len(t) / tileSide {
		if code>>i&1 != 0 {
			vector.OrDifference(lacking[:], t.plane(i)[:], full[:])
		} else {
			vector.OrDifference(lacking[:], t.plane(i)[:], empty[:])
		}
	}
	vector.Neither(dst[:], lacking[:], lacking[:])
	return vector.FirstSet(dst[:]) < tileSide
}

var (
	empty plane
	full  = plane(slices.Repeat([]uint64{^uint64(0)}, tileSide))
)

// countFours counts the set bits in the sixteen 4×4 blocks of four rows. Byte i of even holds
// block 2i, and byte i of odd holds block 2i+1.
func countFours(rows []uint64) (even, odd uint64) {
	for _, w := range rows[:4] {
		w -= w >> 1 & 0x5555555555555555
		w = w&0x3333333333333333 + w>>2&0x3333333333333333
		even += w & 0x0f0f0f0f0f0f0f0f
		odd += w >> 4 & 0x0f0f0f0f0f0f0f0f
	}
	return even, odd
}

// transpose mirrors a plane in its diagonal, by swapping ever smaller blocks.
func (p *plane) transpose() {
	mask := uint64(1)<<32 - 1
	for size := uint(32); size > 0; size, mask = size/2, mask^mask<<(size/2) {
		for i := uint(0); i < tileSide; i = (i + size + 1) &^ size {
			upper, lower := &p[i], &p[(i+size)%tileSide]
			swapped := (*upper>>(size%64) ^ *lower) & mask
			*upper ^= swapped << (size % 64)
			*lower ^= swapped
		}
	}
}
