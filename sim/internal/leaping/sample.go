package leaping

import (
	"truce/sim/grid"
	"truce/sim/internal/engine"
	"truce/sim/internal/vector"
)

// Sample collects some pieces of a game, to tell how tidy it is and which block size suits it.
type Sample struct {
	words [][]uint64 // for each player, from its own first cell
	from  []int64
}

// NewSample returns an empty sample.
func NewSample(players int) *Sample {
	return &Sample{words: make([][]uint64, players), from: make([]int64, players)}
}

// Add is an engine.Observer.
func (s *Sample) Add(player int, first int64, words []uint64) {
	if s.words[player] == nil {
		s.from[player] = first
	}
	at := int(first-s.from[player]) / 64
	if missing := at + len(words) + 1 - len(s.words[player]); missing > 0 {
		s.words[player] = append(s.words[player], make([]uint64, missing)...)
	}
	vector.OrShifted(s.words[player][at:], words, 0)
}

// MovesPerRing returns about the number of moves that take a game's first player once around.
func MovesPerRing(game engine.Engine) int64 {
	return 2*game.Moves()/int64(grid.Ring(max(game.LastCell(0), 1))) + 1
}

// Choice says how to choose a block size.
type Choice struct {
	Reach        int
	MinBlock     int // larger blocks are faster, and smaller ones give proofs with shorter periods
	MaxIrregular int // the words that may break the period
	Current      int // the size in use, or 0
}

// ChooseBlock returns the block size that suits the sample, or 0 if it is too irregular for any. It keeps
// the current size unless another is clearly better, or as good and smaller.
func (s *Sample) ChooseBlock(c Choice) int {
	period, irregular := s.bestPeriod(c.MaxIrregular)
	block := 0
	if period != 0 {
		block = BlockFor(period, c.Reach, c.MinBlock)
	}
	if c.Current == 0 || block != 0 && block < c.Current {
		return block
	}
	tolerated := 2 * c.MaxIrregular
	if block != 0 {
		tolerated = max(irregular, s.irregularWords(block, tolerated))*5/4 + 2
	}
	if s.irregularWords(c.Current, tolerated+1) <= tolerated {
		return c.Current
	}
	return block
}

// bestPeriod returns the period up to MaxBlock that the fewest words break, or 0 if more than limit break
// each. A longer period has to fit clearly better than a shorter one.
func (s *Sample) bestPeriod(limit int) (period, irregular int) {
	for p := 1; p <= MaxBlock; p++ {
		if n := s.irregularWords(p, limit+1); n <= limit {
			period, irregular, limit = p, n, n-n/8-2
		}
	}
	return period, irregular
}

// irregularWords counts the words that differ from the cells one period later, up to a limit.
func (s *Sample) irregularWords(period, limit int) (n int) {
	for _, words := range s.words {
		for i := 1; i < len(words) && n < limit; i++ {
			if words[i-1] != words[i-1]>>uint(period)|words[i]<<uint(64-period) {
				n++
			}
		}
	}
	return n
}

// BlockFor returns the least multiple of a period, from atLeast on, that the engine can use for a reach. If
// that is too large it returns a smaller one, or 0 if there is none.
func BlockFor(period, reach, atLeast int) int {
	least := max(reach, 1) + 1
	block := min((max(least, atLeast)+period-1)/period, MaxBlock/period) * period
	if block < least {
		return 0
	}
	return block
}
