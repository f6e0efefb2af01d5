package search

import (
	"context"
	"math"
	"math/rand/v2"
)

// walker is one core's share of a search. It makes random walks from one local optimum to the next,
// each walk from a new start.
type walker struct {
	Polisher
	random   *rand.Rand
	improved func(*Plan) // called with each plan that beats bestScore

	bestScore float64

	// Memory that is reused.
	trial       []Anchor
	projections []projection
}

// optimum is a polished plan, kept as its anchors.
type optimum struct {
	anchors  []Anchor
	estimate float64 // of the logarithm of its score
}

func newWalker(ctx context.Context, armies int, random *rand.Rand, improved func(*Plan)) *walker {
	w := &walker{random: random, improved: improved}
	w.ctx, w.Armies = ctx, armies
	return w
}

// run walks until the context ends. If from is not nil, every second walk starts there.
func (w *walker) run(from []Anchor) {
	for walk := 0; w.ctx.Err() == nil; walk++ {
		here := optimum{estimate: math.Inf(-1)}
		if from != nil && walk%2 == 0 {
			w.try(&here, from, here.estimate)
		}
		if here.anchors == nil {
			start := anneal
			if w.random.IntN(6) == 0 {
				start = randomAnchors
			}
			for n := 1 << w.random.IntN(7); (n > 0 || here.anchors == nil) && w.ctx.Err() == nil; n-- {
				w.try(&here, start(w.random, w.Armies), here.estimate)
			}
		}
		w.walk(here)
	}
}

// Measured on 6, 7, 11 and 12 armies, whose records are the hardest to reach.
const (
	walkTemperature = 0.02 // in log score
	patience        = 12   // steps without a gain before a walk ends, per army squared
)

// walk perturbs and polishes until it has long found nothing better. It accepts a worse optimum by
// the Metropolis rule: the smaller the loss, the more often.
func (w *walker) walk(here optimum) {
	temperature := walkTemperature * (0.25 + w.random.Float64())
	peak := here.estimate
	for idle := 0; idle < patience*w.Armies*w.Armies && w.ctx.Err() == nil; idle++ {
		w.trial = perturb(w.random, append(w.trial[:0], here.anchors...), w.Armies)
		w.try(&here, w.trial, here.estimate-temperature*w.random.ExpFloat64())
		if here.estimate > peak+1e-4 {
			peak, idle = here.estimate, 0
		}
	}
}

// try polishes the plan of some anchors, and stores it in here if its estimate is above wanted.
func (w *walker) try(here *optimum, anchors []Anchor, wanted float64) {
	w.projections = w.FromAnchors(anchors, w.projections)
	estimate := w.PolishRoughly(wanted)
	if !(estimate > wanted) {
		return
	}
	const nearBest = 0.02 // in log score: the most that inserting strips is likely to gain
	if changed := math.Abs(estimate-here.estimate) > 1e-6; changed && estimate > math.Log(w.bestScore)-nearBest {
		for range 8 {
			inserted := w.InsertStrip(w.random)
			if !inserted {
				break
			}
			estimate = w.PolishRoughly(math.Inf(-1))
		}
	}
	if math.IsInf(estimate, -1) {
		return
	}
	if estimate > math.Log(w.bestScore)+1e-7 {
		score := w.Finish()
		if score > w.bestScore*(1+1e-9) {
			w.bestScore = score
			w.improved(&w.Plan)
		}
	}
	here.anchors, here.estimate = appendAnchors(here.anchors[:0], w.camps), estimate
}
