package savanna

import (
	"math/bits"

	"truce/internal/parallel"
	"truce/sim/hex"
)

// workspace is what a world works out once, and its scratch space.
type workspace struct {
	rules     Rules
	behaviors *behaviors
	offsets   [2][8]int
	rowWords  int
	// colored[c] is the cells of row 0 that have color c. Each row down adds one to the colors.
	colored [Phases][]uint64
	before  []Cell // the cells at the start of a racy tick
	rows    [][]Cell
}

func (w *State) prepare() {
	if w.work == nil {
		w.work = &workspace{offsets: w.neighborOffsets(), rowWords: (w.width + 63) / 64}
		for color := range w.work.colored {
			w.work.colored[color] = make([]uint64, w.work.rowWords)
		}
		for col := range w.width {
			w.work.colored[hex.Seven().Color(hex.Cell{Col: col})][col/64] |= 1 << (col % 64)
		}
	}
	if w.work.behaviors == nil || w.work.rules != w.rules {
		w.work.rules, w.work.behaviors = w.rules, newBehaviors(&w.rules)
	}
	if w.animals == nil {
		w.animals = make([]uint64, w.height*w.work.rowWords)
		w.eachRow(func(row int, cells []Cell) {
			for col, c := range cells {
				if c.Kind().isAnimal() {
					w.animalsOf(row)[col/64] |= 1 << (col % 64)
				}
			}
		})
	}
}

func (w *State) animalsOf(row int) []uint64 { return w.animals[row*w.work.rowWords:][:w.work.rowWords] }

// lag is the rows by which a phase must trail the one before it, whose animals reach a row either way.
const lag = 2

// bands returns the first row of each band, and then the height. There are a few for each worker,
// and none so thin that its seams would meet.
func (w *State) bands() []int {
	const thinnest, perWorker = 2 * lag * Phases, 4
	n := max(min(w.height/thinnest, perWorker*w.workers), 1)
	starts := make([]int, n+1)
	for i := range starts {
		starts[i] = i * w.height / n
	}
	return starts
}

// runPhases fires some colors in turn. Instead of crossing the world once for each, it sends them
// down a band close behind each other, while the rows are in the cache. Each keeps further from the
// band's edges than the last, and the wedges that this leaves along the seams are fired afterwards:
//
//	phase 2      ====    ....    ====
//	phase 1    ========  ....  ========
//	phase 0  ============|============     rows →
func (w *State) runPhases(colors []int, key uint32) {
	bands := w.bands()
	events := make([]eventCounts, 2*len(bands))
	parallel.Each(w.workers, len(bands)-1, func(_, band int) {
		top, bottom := bands[band], bands[band+1]
		var counted eventCounts
		for front := top; front < bottom+lag*len(colors); front++ {
			if ahead := front + 2*lag; ahead < bottom && w.places == nil {
				prefetch(w.cells[w.site(0, ahead):][:w.width]) // animals are too scattered for the processor to guess
			}
			for i, color := range colors {
				row := front - lag*i
				if row >= top+lag*i*min(top, 1) && row < bottom-lag*i*min(w.height-bottom, 1) {
					w.moveRow(row, color, key, &counted)
				}
			}
		}
		events[band] = counted
	})
	parallel.Each(w.workers, len(bands)-2, func(_, seam int) {
		var counted eventCounts
		for i, color := range colors {
			for row := bands[seam+1] - lag*i; row < bands[seam+1]+lag*i; row++ {
				w.moveRow(row, color, key, &counted)
			}
		}
		events[len(bands)+seam] = counted
	})
	for _, e := range events {
		w.ledger.addEvents(e)
	}
}

func (w *State) moveRow(row, color int, key uint32, events *eventCounts) {
	k, first := w.work, w.site(0, row)
	colored := k.colored[(color+Phases-row%Phases)%Phases]
	key += uint32(row * w.width)
	var around [8]Cell
	for i, word := range w.animalsOf(row) {
		for word &= colored[i]; word != 0; word &= word - 1 {
			col := 64*i + bits.TrailingZeros64(word)
			site, steps := first+col, &k.offsets[col&1]
			// It may have been eaten since the bit was set, and the cell taken by one that has acted.
			if self := *w.at(site); self.Acted() || self.Kind() == Nobody {
				continue
			}
			w.readAround(&around, site, steps)
			direction, left, reached := k.behaviors.turn(&around, Scramble(key+uint32(col)), events)
			if direction != stay && around[direction].Kind() == Zebra {
				events[eaten]++
			}
			*w.at(site) = left
			*w.at(site + steps[direction]) = reached
		}
	}
}

func (g *cellGrid) readAround(around *[8]Cell, site int, steps *[8]int) {
	if c := g.cells; g.places == nil {
		around[0], around[1], around[2] = c[site+steps[0]], c[site+steps[1]], c[site+steps[2]]
		around[3], around[4], around[5] = c[site+steps[3]], c[site+steps[4]], c[site+steps[5]]
		around[stay] = c[site]
		return
	}
	for direction, step := range steps {
		around[direction] = g.cells[g.places[site+step]]
	}
}

// moveAtOnce models what threads would do without the coloring. Every animal decides from the same
// old world, and then all step. Of several that step onto one cell, the last in row order stays.
func (w *State) moveAtOnce(key uint32) {
	k := w.work
	k.before = append(k.before[:0], w.cells...)
	old := w.cellGrid
	old.cells = k.before
	var around [8]Cell
	var events, again eventCounts
	eachTurn := func(events *eventCounts, write func(site, target int, left, reached Cell)) {
		for row := range w.height {
			for i, word := range w.animalsOf(row) {
				for ; word != 0; word &= word - 1 {
					col := 64*i + bits.TrailingZeros64(word)
					site, steps := w.site(col, row), &k.offsets[col&1]
					if old.readAround(&around, site, steps); around[stay].Kind().isAnimal() && !around[stay].Acted() {
						direction, left, reached := k.behaviors.turn(&around, Scramble(key+uint32(row*w.width+col)), events)
						write(site, site+steps[direction], left, reached)
					}
				}
			}
		}
	}
	eachTurn(&events, func(site, target int, left, reached Cell) {
		if *w.at(site) = left; target == site {
			*w.at(site) = reached
		}
	})
	eachTurn(&again, func(site, target int, _, reached Cell) {
		if target == site {
			return
		}
		if there := w.at(target).Kind(); there == Zebra && old.at(target).Kind() == Zebra {
			events[eaten]++
		} else if there != Nobody {
			reached |= collided
		}
		*w.at(target) = reached
	})
	w.ledger.addEvents(events)
}
