package engine

import (
	"math"
	"math/bits"
)

// A few racers who stand within a word of each other, and strike only at close range, are a huddle.
// All that matters to them for the next rounds then fits in registers.

const (
	maxHuddle      = 4
	maxHuddleReach = 16
)

type huddle struct {
	reach uint
	// Bit reach+d of hits[i][j] is set if a piece of racer i closes the cell d further on to racer j.
	hits [maxHuddle][maxHuddle]uint64
}

// huddleOf reports whether the racers could ever huddle.
func (e *Batched) huddleOf(racers []racer) (h huddle, possible bool) {
	if len(racers) > maxHuddle {
		return h, false
	}
	for _, r := range racers {
		h.reach = max(h.reach, uint(r.window.longestStrike))
	}
	if h.reach > maxHuddleReach {
		return h, false
	}
	for i, r := range racers {
		p, hits := &e.players[r.player], uint64(0)
		for _, shift := range p.shifts {
			if max(shift, -shift) <= int64(h.reach) {
				hits |= 1 << (int64(h.reach) + shift)
			}
		}
		for j, victim := range racers {
			h.hits[i][j] = 1<<h.reach | hits*uint64(p.Victims>>victim.player&1)
		}
	}
	return h, true
}

// play plays up to some whole rounds, for as long as the racers stay together and inside their windows.
func (h *huddle) play(racers []racer, arena []uint64, rounds int64) (played int64) {
	for {
		first := int64(math.MaxInt64)
		for i := range racers {
			first = min(first, racers[i].firstFree())
		}
		first -= int64(h.reach)
		var free [maxHuddle]uint64
		for i := range racers {
			w := racers[i].window
			if first < w.first&^63 || first+128 > w.first+w.size {
				return played
			}
			free[i] = wordAt(arena, w.bitOf(first)) &^ wordAt(racers[i].occupied, first-w.first&^63)
		}
		left, taken, n := h.playWord(free, len(racers), rounds-played)
		if n == 0 {
			return played
		}
		played += n
		for i := range racers {
			r := &racers[i]
			flipAt(arena, r.window.bitOf(first), free[i]^left[i])
			flipAt(r.taken, first-r.window.first&^63, taken[i])
			flipAt(r.occupied, first-r.window.first&^63, taken[i])
		}
	}
}

// playWord plays the rounds in which every piece, with all that it hits, lies within one word.
func (h *huddle) playWord(free [maxHuddle]uint64, racers int, rounds int64) (left, taken [maxHuddle]uint64, played int64) {
	a, b, c, d := free[0], free[1], free[2], free[3]
	reach := h.reach % 64
	last := allBits >> reach
	for ; played < rounds; played++ {
		// To multiply by a single bit is to shift. A racer without a cell has the piece 0, and 0-1 is beyond last.
		var pieces [maxHuddle]uint64
		move := func(i int, piece, a, b, c, d uint64) (_, _, _, _ uint64) {
			hits, at := &h.hits[i], piece>>reach
			pieces[i] = piece
			return a &^ (at * hits[0]), b &^ (at * hits[1]), c &^ (at * hits[2]), d &^ (at * hits[3])
		}
		a2, b2, c2, d2 := move(0, a&-a, a, b, c, d)
		furthest := pieces[0] - 1
		if racers > 1 {
			a2, b2, c2, d2 = move(1, b2&-b2, a2, b2, c2, d2)
			furthest |= pieces[1] - 1
		}
		if racers > 2 {
			a2, b2, c2, d2 = move(2, c2&-c2, a2, b2, c2, d2)
			furthest |= pieces[2] - 1
		}
		if racers > 3 {
			a2, b2, c2, d2 = move(3, d2&-d2, a2, b2, c2, d2)
			furthest |= pieces[3] - 1
		}
		if furthest >= last {
			break
		}
		a, b, c, d = a2, b2, c2, d2
		taken[0], taken[1], taken[2], taken[3] = taken[0]|pieces[0], taken[1]|pieces[1], taken[2]|pieces[2], taken[3]|pieces[3]
	}
	return [maxHuddle]uint64{a, b, c, d}, taken, played
}

// firstFree returns the racer's next cell, or one beyond its window.
func (r *racer) firstFree() int64 {
	for r.word < len(r.free)-1 && r.free[r.word]&^r.occupied[r.word] == 0 {
		r.word++
	}
	return r.window.first&^63 + int64(64*r.word+bits.TrailingZeros64(r.free[r.word]&^r.occupied[r.word]))
}

// wordAt returns the 64 bits from a position on.
func wordAt(words []uint64, at int64) uint64 {
	return words[at>>6]>>(at&63) | words[at>>6+1]<<1<<(^at&63)
}

func flipAt(words []uint64, at int64, flips uint64) {
	words[at>>6] ^= flips << (at & 63)
	words[at>>6+1] ^= flips >> 1 >> (^at & 63)
}
