package board

import "encoding/binary"

// A summary says how much of each of a node's 32×32 blocks each player holds. It knows no colors, so
// recoloring costs nothing. At summaryHeight it counts pieces, of 64. Above that it has shares, of
// 1<<shareBits.
const (
	summaryShift  = 5
	summarySide   = 1 << summaryShift
	summaryHeight = 2 // the lowest node with a summary; its blocks are 8×8 cells
	shareBits     = 15
)

// blocks holds a number for each block of a node, in rows.
type blocks[N uint8 | uint16] [summarySide * summarySide]N

// summarize stores the blocks of each player that has pieces below some children. It returns those
// players, and the place of the first one's blocks.
func (b builder) summarize(height int, children [4]id) (present, first uint32) {
	switch l := &b.store.layers[height]; {
	case height < summaryHeight:
		return 0, 0
	case height == summaryHeight:
		return b.countTiles(l, children)
	default:
		return b.halveChildren(l, height-1, children)
	}
}

func (b builder) countTiles(into *layer, children [4]id) (present, first uint32) {
	var tiles [16]tile
	for k, child := range children {
		for t, n := range b.childrenOf(1, child) {
			if n != 0 {
				tiles[(k/2*2+t/2)*4+k%2*2+t%2] = b.tileOf(n)
			}
		}
	}
	first = into.counts.Len()
	var pieces plane
	for player := range b.players {
		var counts []uint8
		for i, t := range &tiles {
			if t == nil || !t.piecesOf(&pieces, player) {
				continue
			}
			present |= 1 << player
			if counts == nil {
				_, counts = into.counts.Add()
			}
			for row := range 8 {
				a, b := countFours(pieces[8*row:])
				c, d := countFours(pieces[8*row+4:])
				binary.LittleEndian.PutUint64(counts[(i/4*8+row)*summarySide+i%4*8:], a+b+c+d)
			}
		}
	}
	return present, first
}

func (b builder) halveChildren(into *layer, childHeight int, children [4]id) (present, first uint32) {
	var layers [4]*layer
	var places [4][32]uint32 // of each player's blocks, plus 1
	for k, child := range children {
		if child == 0 {
			continue
		}
		l, summary := b.summaryOf(childHeight, child)
		layers[k] = l
		for player, at := range summary {
			places[k][player], present = at+1, present|1<<player
		}
	}
	first = into.shares.Len()
	for player := range b.players {
		if present>>player&1 == 0 {
			continue
		}
		_, shares := into.shares.Add()
		for k, l := range layers {
			if at := places[k][player]; at != 0 && childHeight == summaryHeight {
				halve(shares, k, l.counts.At(at-1), 6)
			} else if at != 0 {
				halve(shares, k, l.shares.At(at-1), shareBits)
			}
		}
	}
	return present, first
}

// halve shrinks a child's blocks, in which a full one is 1<<fullBits, into its quarter of shares.
func halve[N uint8 | uint16](shares []uint16, quarter int, child []N, fullBits uint) {
	const half = summarySide / 2
	for row := range half {
		to := (*[half]uint16)(shares[(quarter/2*half+row)*summarySide+quarter%2*half:])
		pair := (*[2 * summarySide]N)(child[2*row*summarySide:])
		for col := range half {
			sum := uint32(pair[2*col]) + uint32(pair[2*col+1]) + uint32(pair[summarySide+2*col]) + uint32(pair[summarySide+2*col+1])
			to[col] = uint16(sum << ((shareBits - fullBits) % 32) >> 2)
		}
	}
}
