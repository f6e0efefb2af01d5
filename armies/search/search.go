// Package search looks for layouts of armies with high scores.
//
// It works in floating point on plans, which share out the lines of each direction and so are
// always peaceful (plan.go). Polishing moves a plan's cuts to the nearest optimum (polish.go). A
// walk starts from an annealed chessboard (lattice.go), hops between optima by moving camps
// (hops.go), and near a record lets armies steal thin strips from each other (steal.go). What it
// hands out is rounded to fractions and scored exactly.
package search

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"truce/armies"
	"truce/internal/text"
)

// CreditPrefix starts the credit of a layout that a search has found.
const CreditPrefix = "Truce's search"

// Result is a peaceful layout, without a name or a credit, and its exact score.
type Result struct {
	Layout   armies.Layout
	Score    armies.Number
	Improved bool // false if it is the layout that the search started from
}

// Credited returns the layout of a search, with a credit that says where it came from.
func (f Result) Credited(start armies.Layout, seed uint64) armies.Layout {
	f.Layout.Credit = fmt.Sprintf("%s, seed %d", CreditPrefix, seed)
	if hasCamps(start) && start.Name != "" {
		f.Layout.Credit += ", from " + text.Shorten(start.Name, 200)
	}
	return f.Layout
}

func hasCamps(l armies.Layout) bool {
	return slices.ContainsFunc(l.Armies, func(a armies.Army) bool { return len(a.Camps) > 0 })
}

// judge keeps the best find. Any goroutine may offer it a plan.
type judge struct {
	start    armies.Layout
	improved func(Result)

	lock sync.Mutex
	best Result
}

// newJudge takes the start for the best so far, if it is peaceful.
func newJudge(ctx context.Context, start armies.Layout, improved func(Result)) *judge {
	j := &judge{start: start, improved: improved}
	if report, err := start.Measure(ctx); err == nil && report.Peaceful && report.Score.Sign() > 0 {
		j.best = Result{armies.Layout{Armies: start.Armies}, report.Score, false}
	}
	return j
}

func (j *judge) offer(p *plan) {
	l := p.layout(j.start, p.denominator())
	report, _ := l.Measure(context.Background()) // convex and apart, so it is quick
	j.lock.Lock()
	defer j.lock.Unlock()
	// The start keeps its credit against a copy of itself that is only rounded more luckily.
	better := report.Score.Cmp(j.best.Score) > 0 && (j.best.Improved || report.Score.Float() > j.best.Score.Float()*(1+roundingLoss))
	if better && report.Peaceful && l.Validate() == nil {
		j.best = Result{l, report.Score, true}
		j.improved(j.best)
	}
}

// Run searches on all cores until ctx ends, and returns the best find. Its score is 0 if there was
// no time to find anything. The armies are those of start, and its camps, if it has any, are the
// first thing tried. improved is told of each new best, on one goroutine at a time.
func Run(ctx context.Context, start armies.Layout, seed uint64, improved func(Result)) Result {
	j := newJudge(ctx, start, improved)
	var explorers sync.WaitGroup
	for core := range runtime.GOMAXPROCS(0) {
		e := newExplorer(ctx, len(start.Armies), rand.New(rand.NewPCG(seed, uint64(core))), j.offer)
		var from []site
		if hasCamps(start) {
			from = sitesOf(start, e.random)
		}
		explorers.Go(func() { e.explore(from) })
	}
	explorers.Wait()
	return j.best
}

// Polish returns the best layout that is near a given one, which may be at war. Its score is 0 if
// it could not give every army some room.
func Polish(ctx context.Context, start armies.Layout) Result {
	j := newJudge(ctx, start, func(Result) {})
	e := newExplorer(ctx, len(start.Armies), rand.New(rand.NewPCG(0, 0)), j.offer)
	for attempts := 8; attempts > 0 && ctx.Err() == nil; attempts-- { // they differ where enemies overlap
		e.try(&basin{}, sitesOf(start, e.random), math.Inf(-1))
	}
	return j.best
}
