package board

import (
	"iter"

	"truce/gpu"
	"truce/sim/internal/paged"
)

// packedColor is how far a color is from white, in three 21-bit channels. One addition then mixes all three.
type packedColor uint64

const (
	channelBits = 21
	channelMask = 1<<channelBits - 1
	eachChannel = 1 | 1<<channelBits | 1<<(2*channelBits)

	// A block's color is its mean with this many bits after the point. That leaves room to add
	// up maxSpan×maxSpan blocks.
	fractionBits = 5
	maxSpan      = 16
)

func (c packedColor) channels() (r, g, b float32) {
	return float32(int32(c & channelMask)), float32(int32(c >> channelBits & channelMask)), float32(int32(c >> (2 * channelBits)))
}

// colorTable is indexed by a cell's code. It has room for any byte, to spare a bounds check.
type colorTable [256]packedColor

// wholeShare is a channel's sum for a player who holds all of a pixel. As a power of two it adds up
// without rounding, so that equal shares tie.
const wholeShare = 128

// colorTables returns one table with the colors of a shading. For the majority it returns one for every
// three players, in which each has a channel to itself, so that the sums are their shares.
func colorTables(s gpu.Shading) []colorTable {
	if s.Majority {
		tables := make([]colorTable, (s.Players+2)/3)
		for player := range s.Players {
			tables[player/3][player+1] = wholeShare << (player % 3 * channelBits)
		}
		return tables
	}
	var table colorTable
	for code, c := range s.Colors[:s.Players+1] {
		table[code] = packedColor(^c.R) | packedColor(^c.G)<<channelBits | packedColor(^c.B)<<(2*channelBits)
	}
	return []colorTable{table}
}

// over returns what a player's piece adds to an empty cell. A channel that is negative borrows from the
// next, which the sum with the empty cell pays back.
func (t *colorTable) over(player int) packedColor { return t[uint8(player+1)] - t[0] }

func repeated(c packedColor) (row [summarySide]packedColor) {
	for i := range row {
		row[i] = c
	}
	return row
}

// patch is the mean color of each block of one node. A block at level k is 1<<k cells on a side.
type patch [tileSide][tileSide]packedColor

// patchShape returns the height of the nodes that give blocks at a level, and the logarithm of
// the number of blocks along such a node's side.
func patchShape(level int) (height, shift int) {
	height = level + summaryShift - tileShift
	if height < summaryHeight {
		return 0, tileShift - level
	}
	return height, summaryShift
}

// fill computes the rows of blocks from top to bottom, the latter excluded.
func (p *patch) fill(f *storeSet, node id, level, top, bottom int, table *colorTable) {
	height, _ := patchShape(level)
	if height > 0 {
		if l, summary := f.summaryOf(height, node); height == summaryHeight {
			mix(p, l.counts, summary, top, bottom, table, 0, 6)
		} else {
			mix(p, l.shares, summary, top, bottom, table, 2, shareBits)
		}
		return
	}
	var codes, below [tileSide]uint8
	n := f.tileOf(node)
	switch level {
	case 0:
		for row := top; row < bottom; row++ {
			n.decodeRow(&codes, row)
			for col, code := range &codes {
				p[row][col] = table[code] << fractionBits
			}
		}
	case 1:
		for row := top; row < bottom; row++ {
			n.decodeRow(&codes, 2*row)
			n.decodeRow(&below, 2*row+1)
			for col := range tileSide / 2 {
				sum := table[codes[2*col]] + table[codes[2*col+1]] + table[below[2*col]] + table[below[2*col+1]]
				p[row][col] = sum << (fractionBits - 2)
			}
		}
	default:
		p.fillFours(n, top, bottom, table, f.players)
	}
}

func (p *patch) fillFours(t tile, top, bottom int, table *colorTable, players int) {
	empty := repeated(table[0] << fractionBits)
	for row := top; row < bottom; row++ {
		*(*[tileSide / 4]packedColor)(p[row][:]) = [tileSide / 4]packedColor(empty[:])
	}
	var pieces plane
	for player := range players {
		if table.over(player) == 0 || !t.piecesOf(&pieces, player) {
			continue
		}
		perPiece := table.over(player) << (fractionBits - 4)
		for row := top; row < bottom; row++ {
			even, odd := countFours(pieces[4*row:])
			to := &p[row]
			for i := range 8 {
				to[2*i] += packedColor(uint8(even)) * perPiece
				to[2*i+1] += packedColor(uint8(odd)) * perPiece
				even, odd = even>>8, odd>>8
			}
		}
	}
}

// mix fills a patch from a summary in which a full block is 1<<fullBits. It drops the lowest
// spareBits of each number, so that a channel cannot overflow.
func mix[N uint8 | uint16](p *patch, list *paged.List[N], summary iter.Seq2[int, uint32], top, bottom int, table *colorTable, spareBits, fullBits uint) {
	empty := repeated(table[0] << ((fullBits - spareBits) % 64))
	for row := top; row < bottom; row++ {
		*(*[summarySide]packedColor)(p[row][:]) = empty
	}
	for player, at := range summary {
		own := table.over(player)
		if own == 0 {
			continue
		}
		all := list.At(at)
		for row := top; row < bottom; row++ {
			sums := &p[row]
			for col, n := range (*[summarySide]N)(all[row*summarySide:]) {
				sums[col] += packedColor(n) >> (spareBits % 64) * own
			}
		}
	}
	excess := (fullBits - spareBits - fractionBits) % 64
	keep := packedColor(channelMask>>excess) * eachChannel
	for row := top; row < bottom; row++ {
		for col, sum := range p[row][:summarySide] {
			p[row][col] = sum >> excess & keep
		}
	}
}
