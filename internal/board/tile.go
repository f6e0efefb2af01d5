package board

import "encoding/binary"

const (
	tileShift = 6
	tileSide  = 1 << tileShift
)

// plane is one bit of each cell of a tile: a word for each row, bit 0 leftmost.
type plane [tileSide]uint64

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
func (n *node) decodeRow(codes *[tileSide]uint8, row int) {
	var eights [8]uint64
	for i := len(n.planes) - 1; i >= 0; i-- {
		word := n.planes[i][row]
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
func (n *node) piecesOf(dst *plane, player int) bool {
	for row := range dst {
		dst[row] = ^uint64(0)
	}
	for i := range n.planes {
		flip := uint64((player+1)>>i&1) - 1 // all ones where the code has a zero
		for row, word := range &n.planes[i] {
			dst[row] &= word ^ flip
		}
	}
	return *dst != plane{}
}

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
