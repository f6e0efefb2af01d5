package search

import (
	"context"
	"math"
	"math/rand/v2"
)

// explorer is one core's share of a search: walks from basin to basin, each from a fresh start.
type explorer struct {
	polisher
	random   *rand.Rand
	improved func(*plan)

	bestScore float64

	trial  []site
	claims []claim
}

// basin is a polished plan, as a walk remembers it.
type basin struct {
	sites   []site
	promise float64
}

func newExplorer(ctx context.Context, armies int, random *rand.Rand, improved func(*plan)) *explorer {
	e := &explorer{random: random, improved: improved}
	e.ctx, e.armies = ctx, armies
	return e
}

// explore goes on until the context ends. If there are sites to start from, it keeps coming back to them.
func (e *explorer) explore(from []site) {
	for walk := 0; e.ctx.Err() == nil; walk++ {
		here := basin{promise: math.Inf(-1)}
		if from != nil && walk%2 == 0 {
			e.try(&here, from, here.promise)
		}
		if here.sites == nil {
			start := anneal
			if e.random.IntN(6) == 0 {
				start = scatter
			}
			for n := 1 << e.random.IntN(7); (n > 0 || here.sites == nil) && e.ctx.Err() == nil; n-- {
				e.try(&here, start(e.random, e.armies), here.promise)
			}
		}
		e.walk(here)
	}
}

// Measured on 6, 7, 11 and 12 armies, whose records are the hardest to reach.
const (
	walkHeat = 0.02 // in log score
	patience = 12   // fruitless hops, per army squared
)

// walk hops until it has long found nothing better. It takes a worse basin now and then, the
// more readily the less worse it is.
func (e *explorer) walk(here basin) {
	heat := walkHeat * (0.25 + e.random.Float64())
	peak := here.promise
	for idle := 0; idle < patience*e.armies*e.armies && e.ctx.Err() == nil; idle++ {
		e.trial = hop(e.random, append(e.trial[:0], here.sites...), e.armies)
		e.try(&here, e.trial, here.promise-heat*e.random.ExpFloat64())
		if here.promise > peak+1e-4 {
			peak, idle = here.promise, 0
		}
	}
}

// try polishes the plan of some sites, and moves there if it promises more than wanted.
func (e *explorer) try(here *basin, sites []site, wanted float64) {
	e.claims = e.divide(sites, e.claims)
	promise := e.polishRoughly(wanted)
	if !(promise > wanted) {
		return
	}
	const withinReach = 0.02 // of the best, by thefts
	if changed := math.Abs(promise-here.promise) > 1e-6; changed && promise > math.Log(e.bestScore)-withinReach {
		for range 8 {
			if !e.steal(e.random) {
				break
			}
			promise = e.polishRoughly(math.Inf(-1))
		}
	}
	if math.IsInf(promise, -1) {
		return
	}
	if promise > math.Log(e.bestScore)+1e-7 {
		if score := e.finish(); score > e.bestScore*(1+1e-9) {
			e.bestScore = score
			e.improved(&e.plan)
		}
	}
	here.sites, here.promise = appendSites(here.sites[:0], e.camps), promise
}
