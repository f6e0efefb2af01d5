package board

import "encoding/binary"

const (
	summaryShift  = 5
	summarySide   = 1 << summaryShift
	summaryHeight = 2 // the lowest node with a summary; its blocks are 8×8 cells
	shareBits     = 15
)

// blocks holds a number for each block of a node, in rows.
type blocks[N uint8 | uint16] [summarySide * summarySide]N

// summary says how much of each of a node's 32×32 blocks each player holds. It knows no colors,
// so recoloring costs nothing. A player with no piece in the node has nil.
type summary struct {
	counts []*blocks[uint8]  // at summaryHeight: pieces, of 64
	shares []*blocks[uint16] // above it: a share, of 1<<shareBits
}

func summarize(height int, kids [4]*node, players int) *summary {
	switch {
	case height < summaryHeight:
		return nil
	case height == summaryHeight:
		return &summary{counts: countTiles(kids, players)}
	}
	shares := make([]*blocks[uint16], players)
	for k, kid := range kids {
		if kid != nil {
			halve(shares, k, kid.summary.counts, 6)
			halve(shares, k, kid.summary.shares, shareBits)
		}
	}
	return &summary{shares: shares}
}

// countTiles counts pieces in the sixteen tiles below some kids.
func countTiles(kids [4]*node, players int) []*blocks[uint8] {
	counts := make([]*blocks[uint8], players)
	var pieces plane
	for k, kid := range kids {
		if kid == nil {
			continue
		}
		for t, tile := range kid.kids {
			corner := (k/2*16+t/2*8)*summarySide + k%2*16 + t%2*8
			for player := range counts {
				if tile == nil || !tile.piecesOf(&pieces, player) {
					continue
				}
				if counts[player] == nil {
					counts[player] = new(blocks[uint8])
				}
				for row := range 8 {
					a, b := countFours(pieces[8*row:])
					c, d := countFours(pieces[8*row+4:])
					binary.LittleEndian.PutUint64(counts[player][corner+row*summarySide:], a+b+c+d)
				}
			}
		}
	}
	return counts
}

// halve shrinks a kid's blocks, in which a full one is 1<<fullBits, into its quarter of shares.
func halve[N uint8 | uint16](shares []*blocks[uint16], quarter int, kid []*blocks[N], fullBits uint) {
	const half = summarySide / 2
	for player, from := range kid {
		if from == nil {
			continue
		}
		if shares[player] == nil {
			shares[player] = new(blocks[uint16])
		}
		for row := range half {
			to := shares[player][(quarter/2*half+row)*summarySide+quarter%2*half:][:half]
			pair := (*[2 * summarySide]N)(from[2*row*summarySide:])
			for col := range half {
				sum := uint32(pair[2*col]) + uint32(pair[2*col+1]) + uint32(pair[summarySide+2*col]) + uint32(pair[summarySide+2*col+1])
				to[col] = uint16(sum << (shareBits - fullBits) >> 2)
			}
		}
	}
}
