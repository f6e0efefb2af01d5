// This file decides when a run moves to the leaping engine, and when it moves back.

package board

import (
	"truce/gpu"
	"truce/sim/grid"
	"truce/sim/internal/engine"
	"truce/sim/internal/leaping"
)

// leapPolicy looks at one ring whenever the moves have grown by half, which costs next to nothing.
type leapPolicy struct {
	possible, forbidden bool
	players, reach      int
	// maxStateBytes keeps a game on the leaping engine if the other's state would be larger than this.
	maxStateBytes int64

	nextLook  int64
	sample    *leaping.Sample // nil between looks
	sampleEnd int64

	blockBefore               int   // the block size before the last look, or 0
	checkedAt, checkedSingles int64 // the game's moves and the leaping engine's single moves at the last checkLeaps
}

func newLeapPolicy(game *engine.Batched) leapPolicy {
	const firstLook = 1 << 22
	possible := game.GPUSupported() && game.Reach() <= leaping.MaxReach
	return leapPolicy{possible: possible, players: game.Players(), reach: game.Reach(), nextLook: firstLook}
}

// sampling returns the goal and the observer for the next slice, which during a look feed the sample.
// A slice ends where a look is due, so that the choice of engine does not depend on the machine's speed.
func (l *leapPolicy) sampling(moves, goal int64, observe engine.Observer) (int64, engine.Observer) {
	sample := l.sample
	if sample == nil {
		if l.possible && moves < l.nextLook {
			goal = min(goal, l.nextLook)
		}
		return goal, observe
	}
	return min(goal, l.sampleEnd), func(player int, first int64, words []uint64) {
		sample.Add(player, first, words)
		if observe != nil {
			observe(player, first, words)
		}
	}
}

// choice returns the terms on which leaping is faster than batches on a ring. The batched engine's time goes
// with the ring, and the leaping engine's with the irregular words times the players. The constants are measured.
func (l *leapPolicy) choice(ring int) leaping.Choice {
	const leastRing, ringsPerWord, fastestBlock = 1000, 80, 18
	return leaping.Choice{Reach: l.reach, MinBlock: fastestBlock, MaxIrregular: (ring - leastRing) / (ringsPerWord * l.players)}
}

// reconsiderLeaping starts or ends a look at the game, and changes the engine if that is due.
func (g *engineSwitcher) reconsiderLeaping() {
	l, moves := &g.leaps, g.active.Moves()
	switch {
	case !l.possible:
	case l.forbidden || g.backends != nil && g.backends.Choice() == gpu.GL:
		l.sample = nil
		g.useBlock(0)
	case l.sample == nil && moves >= l.nextLook:
		l.sample, l.sampleEnd = leaping.NewSample(l.players), moves+leaping.MovesPerRing(g.active)
	case l.sample != nil && moves >= l.sampleEnd:
		choice := l.choice(grid.Ring(g.active.LastCell(0)))
		choice.Current, l.blockBefore = g.block(), g.block()
		g.useBlock(l.sample.ChooseBlock(choice))
		l.sample, l.nextLook = nil, moves+moves/2
	case g.leaper != nil:
		g.checkLeaps()
	}
}

// checkLeaps gives up a block size that leaves too many moves to be played singly, which is far slower than
// batches. One ring can fit a size that the rings after it do not.
func (g *engineSwitcher) checkLeaps() {
	const ringsPerCheck, leastMovesPerSingle = 4, 4
	l, moves, singles := &g.leaps, g.leaper.Moves(), g.leaper.Work().SingleMoves
	if moves-l.checkedAt < ringsPerCheck*leaping.MovesPerRing(g.leaper) {
		return
	}
	tooSlow := moves-l.checkedAt < leastMovesPerSingle*(singles-l.checkedSingles)
	l.checkedAt, l.checkedSingles = moves, singles
	if tooSlow {
		g.useBlock(l.blockBefore)
		l.blockBefore = 0
	}
}

// block returns the leaping engine's block size, or 0 if the game does not leap.
func (g *engineSwitcher) block() int {
	if g.leaper == nil {
		return 0
	}
	return g.leaper.Block()
}

// useBlock moves the game to a leaping engine with a block size, or for 0 off the leaping engine.
func (g *engineSwitcher) useBlock(block int) {
	if block == g.block() || g.stateBytes() > g.leaps.maxStateBytes {
		return
	}
	g.returnToCPU()
	state := g.state()
	if block != 0 && leaping.CanResume(state) {
		g.cpu, g.leaper = nil, leaping.Resume(state, block)
		g.active = g.leaper
		g.leaps.checkedAt, g.leaps.checkedSingles = state.Moves, 0
	} else {
		g.cpu, g.leaper = engine.Resume(state), nil
		g.active = g.cpu
	}
}
