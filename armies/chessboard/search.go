package chessboard

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"truce/armies/exact"
	"truce/armies/internal/plan"
)

// Search looks on all cores for a peaceful board that scores more than start, with as many armies and
// squares. It ends with ctx, or at a board that is optimal, and returns the best. That is start if it
// is peaceful and nothing beats it; a start at war first loses the queens that peace costs.
// improved, which may be nil, is called with each new best, on one goroutine at a time.
func Search(ctx context.Context, start Board, seed uint64, improved func(Board)) Board {
	limit, _ := start.limit()
	best := start
	if start.Attacks() != nil {
		a := newAnnealer(start, nil)
		claimsOfBoard(start, a.lines).grant(a.lines)
		a.keepIfBest()
		best = a.best
		if improved != nil {
			improved(best)
		}
	}
	bestScore := best.Score()
	var lock sync.Mutex
	goOn := func(a *annealer) bool {
		lock.Lock()
		defer lock.Unlock()
		if a.bestScore > bestScore {
			best, bestScore = a.best, a.bestScore
			if improved != nil {
				improved(best)
			}
		}
		return bestScore < limit && ctx.Err() == nil
	}
	start = best
	var workers sync.WaitGroup
	for core := range runtime.GOMAXPROCS(0) {
		workers.Go(func() { newAnnealer(start, rand.New(rand.NewPCG(seed, uint64(core)))).runMany(start, goOn) })
	}
	workers.Wait()
	return best
}

// Temperatures, as measured on the hardest boards of up to 30 squares a side. Armies form between hot
// and warm, and stop changing places at cool.
const hot, warm, cool = 0.12, 0.08, 0.055

// method is a way to start annealing. None is the best for all boards, so they share the time.
type method int

const (
	fromStart method = iota // the board that the search was given, and then the best so far
	fromRandom
	fromTiles
	withHalfTurn
	withQuarterTurn
	methods
)

// runMany anneals from one start after another, until goOn returns false.
func (a *annealer) runMany(start Board, goOn func(*annealer) bool) {
	var spent [methods]int // sweeps
	for goOn(a) {
		m := method(slices.Index(spent[:], slices.Min(spent[:])))
		if m == fromStart && spent[m] > 0 && a.bestScore >= start.Score() {
			start = a.best
		}
		// Runs get longer as the search goes on.
		sweeps := 16 << a.random.IntN(min(1+bits.Len(uint(spent[m]/64)), 7))
		spent[m] += a.runMethod(m, start, sweeps, goOn)
	}
}

// runMethod anneals from one start for about some number of sweeps, and returns how many it took.
func (a *annealer) runMethod(m method, start Board, sweeps int, goOn func(*annealer) bool) (spent int) {
	from := warm + (hot-warm)*a.random.Float64()
	shuffle(a.random, a.lines)
	switch m {
	case fromStart:
		claimsOfBoard(start, a.lines).grant(a.lines)
		from = warm
	case fromRandom:
		sweeps *= 2
	case fromTiles:
		tile(a.random, a.lines)
		from = warm * (0.55 + 0.45*a.random.Float64())
		sweeps = min(sweeps, 64)
	case withHalfTurn, withQuarterTurn:
		turn := exact.HalfTurn
		if m == withQuarterTurn {
			turn = exact.QuarterTurn
		}
		spent = sweeps / turn.Order()
		a.symmetry = plan.RandomSymmetry(a.random, turn, start.Armies())
		a.run(from, spent, goOn)
		// Breaking the symmetry at the end may gain one more queen.
		a.symmetry = plan.Symmetry{}
		from, sweeps = cool, sweeps/8
	}
	a.keepIfBest()
	a.run(from, sweeps, goOn)
	return spent + sweeps
}

const sweepsAtOnce = 2

// run cools from a temperature, in some number of sweeps of a step for each square. It asks goOn every
// few milliseconds.
func (a *annealer) run(from float64, sweeps int, goOn func(*annealer) bool) {
	const leastQueens = 1.6 // a width below this would leave small armies frozen
	a.setWidth(max(0.6, leastQueens/a.scale) + 0.6*a.random.Float64())
	cooling := 0.45 + 0.2*a.random.Float64() // the share of its first temperature at which it ends
	for done := 0; done < sweeps && goOn(a); done += sweepsAtOnce {
		a.setTemperature(from * math.Pow(cooling, float64(done)/float64(sweeps)))
		a.step(sweepsAtOnce * a.lines.Size * a.lines.Size)
	}
}
