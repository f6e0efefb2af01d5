package engine

import (
	"math/bits"
	"slices"
)

// racer is a window in the form that the move-by-move loop needs.
type racer struct {
	word     int // the words before this one have no free cell left
	order    int64
	free     []uint64
	occupied []uint64 // the band's own plane, through which racers see each other's pieces
	taken    []uint64
	strikes  []strike
	window   *window
	player   int
}

// strike is a racer's attack on another's window. A piece on bit k of word w clears, in word
// w+word of the arena, bit k+d for each bit d of ahead, and bit k+d-64 for each bit d of behind.
// Those bits may spill into the words on either side.
type strike struct {
	word          int
	ahead, behind uint64
}

// addStrike makes a piece on bit k of w.taken clear bit k+distance of the arena.
func (w *window) addStrike(distance int64) {
	word := int(distance+32) >> 6
	i := slices.IndexFunc(w.strikes, func(s strike) bool { return s.word == word })
	if i < 0 {
		i, w.strikes = len(w.strikes), append(w.strikes, strike{word: word})
	}
	if distance&32 == 0 {
		w.strikes[i].ahead |= 1 << (distance & 63)
	} else {
		w.strikes[i].behind |= 1 << (distance & 63)
	}
}

// race plays the racers' share of a batch of up to limit moves, in turn. It returns the length
// of the batch, which ends early if a racer runs out of window. Only the attacks that reach
// another racer are made at once; the rest wait, as everyone's do.
func (e *Batched) race(b *batch, limit int64) int64 {
	if b.racing == 0 {
		return limit
	}
	b.racers = b.racers[:0]
	for k, turn := 0, e.turn(); k < len(b.windows); k++ {
		i := (turn + k) % len(b.windows)
		w := &b.windows[i]
		if b.racing>>i&1 == 0 {
			continue
		}
		w.size = min(w.size, maxRaceWindow, 2*limit+64)
		w.free = w.free[:0]
		e.gather(&e.players[i], w, w.words())
		w.taken = w.taken[:len(w.free)]
		clear(w.taken)
		b.racers = append(b.racers, racer{
			order: w.order, free: w.free, taken: w.taken, strikes: w.strikes, window: w, player: i,
			occupied: e.band.from(occupied, w.first),
		})
	}
	round := int64(len(b.windows))
	h, huddles := e.huddleOf(b.racers)
	if !huddles {
		return takeTurns(b.racers, b.arena, round, 0, limit)
	}
	// Racers who have drifted apart are tried ever less often.
	for played, apart := int64(0), int64(8); ; apart *= 2 {
		if together := h.play(b.racers, b.arena, (limit-played)/round); together > 0 {
			played, apart = played+together*round, 8
		}
		retry := min(played+apart*round, limit)
		if played = takeTurns(b.racers, b.arena, round, played, retry); played < retry || played == limit {
			return played
		}
	}
}

// takeTurns goes on from some whole rounds' moves up to limit, and returns how far it has come.
func takeTurns(racers []racer, arena []uint64, round, played, limit int64) int64 {
	for ; ; played += round {
		for i := range racers {
			r := &racers[i]
			if played+r.order >= limit {
				return limit
			}
			w := r.word
			free := r.free[w] &^ r.occupied[w]
			for free == 0 {
				if w++; w == len(r.free) {
					return played + r.order
				}
				r.word = w
				free = r.free[w] &^ r.occupied[w]
			}
			piece := free & -free
			r.occupied[w] |= piece
			r.taken[w] |= piece
			for _, s := range r.strikes {
				// To multiply by a single bit is to shift, without asking which bit it is.
				above, ahead := bits.Mul64(piece, s.ahead)
				behind, below := bits.Mul64(piece, s.behind)
				at := w + s.word
				arena[at] &^= ahead | behind
				if above|below != 0 {
					arena[at+1] &^= above
					arena[at-1] &^= below
				}
			}
		}
	}
}
