package savanna

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"truce/internal/parallel"
	"truce/sim/hex"
)

// State is a world in progress. It is for one goroutine at a time.
type State struct {
	cellGrid
	config  Config
	workers int

	now         Moment
	ledger      Ledger
	history     []Record // of the latest ticks, if they have been logged
	ruleChanges []int64  // the latest ticks in which Change changed something
	edited      bool     // so that its config does not lead to it

	// animals has a bit for each cell, row by row, on which an animal may be waiting for its turn.
	// It is nil when that is not known.
	animals []uint64
	// steps has a byte for each site, with a bit for each direction in which an animal last stepped
	// onto it. It is nil unless RecordSteps has been called.
	steps []uint8
	work  *workspace
}

func emptyState(c Config, order MemoryOrder) *State {
	return &State{cellGrid: newGrid(c.Width, c.Height, order), config: c, workers: parallel.Workers()}
}

// Now returns the moment that the savanna has reached.
func (w *State) Now() Moment { return w.now }

// History returns the records of the latest ticks that have been logged. They must not be changed.
func (w *State) History() []Record { return slices.Clip(w.history) }

// RuleChanges returns the latest ticks in which the rules or the schedule were changed. They must not be changed.
func (w *State) RuleChanges() []int64 { return slices.Clip(w.ruleChanges) }

// Edited reports whether the cells or the rules have been changed, so that Config no longer leads to this state.
func (w *State) Edited() bool { return w.edited }

// SetWorkers sets how many goroutines share the work of a tick. The result does not depend on it.
func (w *State) SetWorkers(n int) { w.workers = max(n, 1) }

// Config returns how the world would start again.
func (w *State) Config() Config { return w.config }

// Clone returns a copy that goes on independently.
func (w *State) Clone() *State {
	c := *w
	c.cells, c.steps, c.animals, c.work = slices.Clone(w.cells), slices.Clone(w.steps), nil, nil
	c.history, c.ruleChanges = w.History(), w.RuleChanges()
	return &c
}

// Reordered returns the world with its cells in some order. w must not be used afterwards.
func (w *State) Reordered(order MemoryOrder) *State {
	if order == Rows && w.places == nil {
		return w
	}
	c := *w
	c.cellGrid = newGrid(w.width, w.height, order)
	w.eachRow(c.setRow)
	return &c
}

// Change takes the rules, the schedule, the formula and the order of another config, which must have
// passed Check. If the phases change in the middle of a tick they start again, but no animal acts twice.
func (w *State) Change(to Config) {
	const mostKept = 1000
	to.Width, to.Height, to.Seed = w.width, w.height, w.config.Seed
	if to == w.config {
		return
	}
	if w.now > 0 {
		w.edited = true
		latest := w.ruleChanges[max(len(w.ruleChanges)-mostKept, 0):]
		w.ruleChanges = slices.Compact(append(slices.Clone(latest), w.now.Tick()))
	}
	if to.Coloring() != w.config.Coloring() || to.Order != w.config.Order {
		w.now = AfterTicks(w.now.Tick())
	}
	w.config = to
}

// Set changes a cell that the world holds, and enters in the ledger any animal that comes or goes.
func (w *State) Set(at hex.Cell, to Cell) {
	var change Census
	change.count(w.At(at), -1)
	change.count(to, 1)
	w.ledger.Placed += change.Zebra + change.Lion
	site := w.site(at.Col, at.Row)
	*w.at(site) = to
	if w.steps != nil {
		w.steps[site] = 0
	}
	w.animals, w.edited = nil, true
}

// Fill is Set for every cell.
func (w *State) Fill(to Cell) {
	before := w.Count()
	filled := slices.Repeat([]Cell{to}, w.width)
	for row := range w.height {
		w.setRow(row, filled)
	}
	after := w.Count()
	w.ledger.Placed += after.Zebra + after.Lion - before.Zebra - before.Lion
	clear(w.steps)
	w.animals, w.edited = nil, true
}

// Step goes toward a later moment, but not past the end of the tick. If it ends the tick it returns
// the record, and true.
func (w *State) Step(goal Moment) (Record, bool) {
	tick := w.now.Tick()
	random, colors := randomForTick(w.config.Seed, tick), w.config.PhaseColors(tick)
	from, to := w.now.Phase(), int(min(goal-AfterTicks(tick), Moment(len(colors))))
	w.prepare()
	if w.work.safe {
		w.runPhases(colors[from:to], random.animalKey)
	} else {
		for _, color := range colors[from:to] {
			w.runRacyPhase(color, random.animalKey)
		}
	}
	if to < len(colors) {
		w.now = AfterTicks(tick) + Moment(to)
		return Record{}, false
	}
	w.now = AfterTicks(tick + 1)
	return Record{tick + 1, w.growAndSpread(random.grassKey), w.ledger}, true
}

// Count counts the world as it stands.
func (w *State) Count() Record {
	counts := make([]Census, w.height)
	w.eachRow(func(row int, cells []Cell) {
		var grass, zebras, lions int64
		for _, c := range cells {
			low, high := int64(c>>kindShift&1), int64(c>>(kindShift+1)&1)
			grass += int64(c.Grass()+MaxGrass) >> 4
			zebras += low &^ high
			lions += high &^ low
		}
		counts[row] = Census{grass, zebras, lions}
	})
	record := Record{Tick: w.now.Tick(), Ledger: w.ledger}
	for _, c := range counts {
		record.add(c)
	}
	return record
}

// eachBand shares out the rows among all workers.
func (w *State) eachBand(visit func(top, bottom int)) {
	bands := w.bands()
	parallel.Each(w.workers, len(bands)-1, func(_, band int) { visit(bands[band], bands[band+1]) })
}

// eachRow visits all rows, on all workers.
func (w *State) eachRow(visit func(row int, cells []Cell)) {
	w.eachBand(func(top, bottom int) {
		scratch := make([]Cell, w.width)
		for row := top; row < bottom; row++ {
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
