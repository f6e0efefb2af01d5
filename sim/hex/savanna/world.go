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
	Grid
	Seed     uint64
	Rules    Rules
	Schedule Schedule
	Workers  int

	Now     Moment
	Ledger  Ledger
	History []Record // of the latest ticks, if they have been logged
	Edited  bool     // so that its recipe does not lead to it

	// animals has a bit for each cell, row by row, on which an animal may be waiting for its turn.
	// It is nil when that is not known.
	animals []uint64
	kit     *kit
}

func blank(r Config, layout MemoryOrder) *State {
	return &State{Grid: newGrid(r.Width, r.Height, layout), Seed: r.Seed, Rules: r.Rules, Schedule: r.Schedule, Workers: parallel.Workers()}
}

// Config returns how the world would start again.
func (w *State) Config() Config { return Config{w.Width, w.Height, w.Seed, w.Rules, w.Schedule} }

// Clone returns a copy that goes on independently.
func (w *State) Clone() *State {
	c := *w
	c.Cells, c.animals, c.kit = slices.Clone(w.Cells), nil, nil
	c.History = slices.Clip(w.History)
	return &c
}

// Reordered returns the world with its cells in some order. w must not be used afterwards.
func (w *State) Reordered(layout MemoryOrder) *State {
	if layout == Rows && w.Places == nil {
		return w
	}
	c := *w
	c.Grid, c.kit = newGrid(w.Width, w.Height, layout), nil
	w.eachRow(c.setRow)
	return &c
}

// Change sets the rules and the schedule.
func (w *State) Change(rules Rules, schedule Schedule) {
	w.Edited = w.Edited || w.Now > 0 && (rules != w.Rules || schedule != w.Schedule)
	w.Rules, w.Schedule = rules, schedule
}

// Changed must be called after anything but the world itself has written to Cells.
func (w *State) Changed() { w.animals = nil }

// Set changes a cell that the world holds, and books any animal that comes or goes.
func (w *State) Set(at hex.Cell, to Cell) {
	var change Census
	change.count(w.At(at), -1)
	change.count(to, 1)
	w.Ledger.Placed += change.Zebra + change.Lion
	*w.at(w.site(at.Col, at.Row)) = to
	w.animals, w.Edited = nil, true
}

// Step goes toward a later moment, but not past the end of the tick. If it ends the tick it returns
// the books, and true. A racy tick cannot be divided.
func (w *State) Step(goal Moment) (Record, bool) {
	tick, from := w.Now.Tick(), w.Now.Phase()
	dice, to := Roll(w.Seed, tick), int(min(goal-AfterTicks(tick), Phases))
	if w.prepare(); w.Schedule == Racy {
		w.fireAtOnce(dice.AnimalKey)
		to = Phases
	} else {
		w.firePhases(dice.Colors[from:to], dice.AnimalKey)
	}
	if w.Now = AfterTicks(tick) + Moment(to); to < Phases {
		return Record{}, false
	}
	return Record{tick + 1, w.growAndSpread(dice.GrassKey), w.Ledger}, true
}

// Count counts the world as it stands.
func (w *State) Count() Record {
	counts := make([]Census, w.Height)
	w.eachRow(func(row int, cells []Cell) {
		var kinds [4]int64
		var grass int64
		for _, c := range cells {
			kinds[c.Kind()]++
			grass += int64(c.Grass()+MaxGrass) >> 4
		}
		counts[row] = Census{grass, kinds[Zebra], kinds[Lion]}
	})
	record := Record{Tick: w.Now.Tick(), Ledger: w.Ledger}
	for _, c := range counts {
		record.add(c)
	}
	return record
}

// eachRow visits all rows, on all workers.
func (w *State) eachRow(visit func(row int, cells []Cell)) {
	bands := w.bands()
	parallel.Each(w.Workers, len(bands)-1, func(_, band int) {
		scratch := make([]Cell, w.Width)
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
