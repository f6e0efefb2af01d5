package leaping

import (
	"math"
	"math/bits"
)

// endless is beyond every block. Its negative is before every block.
const endless = math.MaxInt32

// run is some equal blocks, from start up to the next run. Bit i of block j is the cell t = j·size + i.
type run struct {
	start   int
	pattern uint64
}

// trail is one player's pieces on one side of one ring. It grows only at its end.
type trail struct {
	runs   []run  // the blocks before the open one. The first run is empty, and has no start
	open   int    // the block of the latest piece; −endless before the first, and endless once finished
	pieces uint64 // in the open block

	// Cells of this side that are closed to the player by pieces on other sides. Bit 0 of head is the
	// side's first cell, and bit 63 of tail its last.
	head, tail uint64
}

func (t *trail) reset() {
	*t = trail{runs: append(t.runs[:0], run{start: -endless}), open: -endless}
}

func (t *trail) lastRun() run { return t.runs[len(t.runs)-1] }

// extend gives the blocks from start on a pattern.
func (t *trail) extend(start int, pattern uint64) {
	if pattern != t.lastRun().pattern {
		t.runs = append(t.runs, run{start, pattern})
	}
}

// openBlock goes on to a later block. Those in between stay empty.
func (t *trail) openBlock(block int) {
	t.extend(t.open, t.pieces)
	if block > t.open+1 {
		t.extend(t.open+1, 0)
	}
	t.open, t.pieces = block, 0
}

// runAt returns the index of the run that holds a block. It searches from the index of a run nearby.
func (t *trail) runAt(block, near int) int {
	for t.runs[near].start > block {
		near--
	}
	for near+1 < len(t.runs) && t.runs[near+1].start <= block {
		near++
	}
	return near
}

// blockAt returns the pieces in a block. near is as for runAt.
func (t *trail) blockAt(block, near int) uint64 {
	switch {
	case block > t.open:
		return 0
	case block == t.open:
		return t.pieces
	}
	return t.runs[t.runAt(block, near)].pattern
}

// endOf returns the block at which a run ends.
func (t *trail) endOf(run int) int {
	if run+1 < len(t.runs) {
		return t.runs[run+1].start
	}
	return t.open
}

// source is a trail whose pieces close cells on the side that a player is on.
type source struct {
	trail  *trail
	effect *effect
	cursor int    // the run last read
	closed uint64 // the cells that it closes in the block last read
	until  int    // and in every block before this one, whatever is played meanwhile
	// untilNow is like until, but only for the rest of the present move.
	untilNow int
}

// effect says which cells of a side are closed by a piece on a certain ring nearby, or on the same.
type effect struct {
	ahead, behind []uint // a cell is closed by a piece so many cells ahead of it, or behind it
	mask          uint64 // the same: bit reach+d is set if a piece closes the cell d further on
}

// read finds the cells of a block that the source closes. Blocks are read in rising order.
func (s *source) read(block int, size uint) {
	t := s.trail
	s.closed, s.until, s.untilNow = 0, block+1, endless
	if t.open < block-1 {
		return
	}
	runs, i := t.runs, s.cursor
	for i+1 < len(runs) && runs[i+1].start < block {
		i++
	}
	s.cursor = i
	before := runs[i].pattern
	here, after := before, before
	switch end := t.endOf(i); {
	case block+1 < end:
		s.until = end - 1
	case block+1 >= t.open:
		before, here, after = t.blockAt(block-1, i), t.blockAt(block, i), t.blockAt(block+1, i)
	case end > block:
		after = runs[i+1].pattern
	default:
		here, after = runs[i+1].pattern, runs[i+1].pattern
		if t.endOf(i+1) == block+1 {
			after = runs[i+2].pattern
		}
	}
	s.untilNow = s.until
	var closed uint64
	for _, d := range s.effect.ahead {
		closed |= here>>(d%64) | after<<1<<((size-d-1)%64)
	}
	for _, d := range s.effect.behind {
		closed |= here<<(d%64) | before>>((size-d)%64)
	}
	s.closed = closed
}

// shifted moves a word's bits up by a distance, or down if that is negative.
func shifted(word uint64, distance int) uint64 {
	if distance < 0 {
		return word >> uint(-distance)
	}
	return word << uint(distance)
}

// lowBits returns a word whose lowest n bits are set: none if n is negative, and all if it is above 64.
func lowBits(n int) uint64 { return 1<<uint(max(n, 0)) - 1 }

// firstSetBits returns the lowest n set bits of a word.
func firstSetBits(word uint64, n int) uint64 {
	rest := word
	for range n {
		rest &= rest - 1
	}
	return word ^ rest
}

func count(word uint64) int { return bits.OnesCount64(word) }
