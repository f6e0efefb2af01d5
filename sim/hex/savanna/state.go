package savanna

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"truce/internal/parallel"
	"truce/sim/hex"
)

// Moment counts the phases since the world began.
type Moment int64

// AfterTicks returns the moment at which some ticks are complete.
func AfterTicks(ticks int64) Moment { return Moment(ticks * Phases) }

// Tick returns the number of complete ticks.
func (m Moment) Tick() int64 { return int64(m / Phases) }

// Phase returns the number of phases that are done in the tick after those.
func (m Moment) Phase() int { return int(m % Phases) }

// State is a world in progress. It is for one goroutine at a time.
type State struct {
	cellGrid
	seed     uint64
	rules    Rules
	schedule Schedule
	workers  int

	now     Moment
	ledger  Ledger
	history []Record // of the latest ticks, if they have been logged
	edited  bool     // so that its config does not lead to it

	// animals has a bit for each cell, row by row, on which an animal may be waiting for its turn.
	// It is nil when that is not known.
	animals []uint64
	work    *workspace
}

func emptyState(r Config, order MemoryOrder) *State {
	return &State{cellGrid: newGrid(r.Width, r.Height, order), seed: r.Seed, rules: r.Rules, schedule: r.Schedule, workers: parallel.Workers()}
}

// Now returns the moment that the savanna has reached.
func (w *State) Now() Moment { return w.now }

// History returns the records of the latest ticks that have been logged. They must not be changed.
func (w *State) History() []Record { return slices.Clip(w.history) }

// Edited reports whether the cells or the rules have been changed, so that Config no longer leads to this state.
func (w *State) Edited() bool { return w.edited }

// Workers returns how many goroutines share the work of a tick.
func (w *State) Workers() int { return w.workers }

// SetWorkers changes Workers, to at least 1. The result does not depend on it.
func (w *State) SetWorkers(n int) { w.workers = max(n, 1) }

// Config returns how the world would start again.
func (w *State) Config() Config { return Config{w.width, w.height, w.seed, w.rules, w.schedule} }

// Clone returns a copy that goes on independently.
func (w *State) Clone() *State {
	c := *w
	c.cells, c.animals, c.work = slices.Clone(w.cells), nil, nil
	c.history = slices.Clip(w.history)
	return &c
}

// Reordered returns the world with its cells in some order. w must not be used afterwards.
func (w *State) Reordered(order MemoryOrder) *State {
	if order == Rows && w.places == nil {
		return w
	}
	c := *w
	c.cellGrid, c.work = newGrid(w.width, w.height, order), nil
	w.eachRow(c.setRow)
	return &c
}

// Change sets the rules and the schedule.
func (w *State) Change(rules Rules, schedule Schedule) {
	w.edited = w.edited || w.now > 0 && (rules != w.rules || schedule != w.schedule)
	w.rules, w.schedule = rules, schedule
}

// Set changes a cell that the world holds, and enters in the ledger any animal that comes or goes.
func (w *State) Set(at hex.Cell, to Cell) {
	var change Census
	change.count(w.At(at), -1)
	change.count(to, 1)
	w.ledger.Placed += change.Zebra + change.Lion
	*w.at(w.site(at.Col, at.Row)) = to
	w.animals, w.edited = nil, true
}

// Step goes toward a later moment, but not past the end of the tick. If it ends the tick it returns
// the record, and true. A racy tick cannot be divided.
func (w *State) Step(goal Moment) (Record, bool) {
	tick, from := w.now.Tick(), w.now.Phase()
	random, to := randomForTick(w.seed, tick), int(min(goal-AfterTicks(tick), Phases))
	w.prepare()
	if w.schedule == Racy {
		w.moveAtOnce(random.animalKey)
		to = Phases
	} else {
		w.runPhases(random.colors[from:to], random.animalKey)
	}
	w.now = AfterTicks(tick) + Moment(to)
	if to < Phases {
		return Record{}, false
	}
	return Record{tick + 1, w.growAndSpread(random.grassKey), w.ledger}, true
}

// Count counts the world as it stands.
func (w *State) Count() Record {
	counts := make([]Census, w.height)
	w.eachRow(func(row int, cells []Cell) {
		var kinds [4]int64
		var grass int64
		for _, c := range cells {
			kinds[c.Kind()]++
			grass += int64(c.Grass()+MaxGrass) >> 4
		}
		counts[row] = Census{grass, kinds[Zebra], kinds[Lion]}
	})
	record := Record{Tick: w.now.Tick(), Ledger: w.ledger}
	for _, c := range counts {
		record.add(c)
	}
	return record
}

// eachRow visits all rows, on all workers.
func (w *State) eachRow(visit func(row int, cells []Cell)) {
	bands := w.bands()
	parallel.Each(w.workers, len(bands)-1, func(_, band int) {
		scratch := make([]Cell, w.width)
		for row := bands[band]; row < bands[band+1]; row++ {
			visit(row, w.Row(row, scratch))
		}
	})
}

// Hash returns the start of the SHA-256 of the cells in row order, four little-endian bytes each.
func (w *State) Hash() string {
	sum := sha256.New()
	_ = w.writeCells(sum) // a hash takes any bytes
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}
