package lesson

import (
	"fmt"
	"image/color"
	"maps"
	"slices"

	"truce/internal/count"
	"truce/internal/figure"
	"truce/sim/hex"
	"truce/sim/hex/hexpicture"
	"truce/sim/hex/savanna"
)

var phasesStep = stepInfo{
	title: "How a tick fires",
	text: "A tick is seven phases. In each, all cells of one color act at once, and see what the earlier phases did. " +
		"So news can cross several cells in one tick. In a fixed order, it runs fastest one way.",
	playsByItself: true,
	invitation:    "Click a cell to start the signal there.",
	frames:        func(Lesson) int { return 1 + signalTicks*phasesPerTick },
	draw:          drawPhases,
	click: func(l *Lesson, at figure.Point) {
		if c, ok := cellAt(at, signalBoard(leftMiddle), signalBoard(rightMiddle)); ok {
			l.Source = c
		}
	},
}

const (
	signalColumns, signalRows = 15, 12
	signalTicks               = 2
	phasesPerTick             = 7
)

func signalBoard(middle float64) board {
	return newGrid(signalColumns, signalRows, 32, figure.Pt(middle, 140))
}

// signal is the cells that have heard some news. A cell that acts hears it from any neighbor that has.
type signal map[hex.Cell]bool

// spread lets some cells of a board act at once.
func (s signal) spread(b board, acts func(hex.Cell) bool) {
	before := maps.Clone(s)
	for _, c := range b.cells {
		if acts(c) && slices.ContainsFunc(c.Within(1), func(neighbor hex.Cell) bool { return before[neighbor] }) {
			s[c] = true
		}
	}
}

// reach returns the distance of the farthest cell from the source.
func (s signal) reach(source hex.Cell) (steps int) {
	for c := range s {
		steps = max(steps, source.Distance(c))
	}
	return steps
}

// phaseColors returns the order of the colors in a tick, as a savanna has it.
func (l Lesson) phaseColors(tick int) []int {
	return savanna.Config{Seed: 1, Order: l.Order}.PhaseColors(int64(tick))
}

// signals returns the signal after some phases, with synchronous updates and with the seven colors.
func (l Lesson) signals(phases int) (synchronous, colored signal) {
	b := signalBoard(0)
	synchronous, colored = signal{l.Source: true}, signal{l.Source: true}
	for range phases / phasesPerTick {
		synchronous.spread(b, func(hex.Cell) bool { return true })
	}
	for phase := range phases {
		firing := l.phaseColors(phase / phasesPerTick)[phase%phasesPerTick]
		colored.spread(b, func(c hex.Cell) bool { return hex.Seven().Color(c) == firing })
	}
	return synchronous, colored
}

// drawPhases shows as many phases done as the number of the frame.
func drawPhases(p *page, s Scene) {
	tick := max(s.Frame-1, 0) / phasesPerTick
	colors, done := s.phaseColors(tick), s.Frame-tick*phasesPerTick
	drawPhaseStrip(p, tick, colors, done)

	synchronous, colored := s.signals(s.Frame)
	left, right := signalBoard(leftMiddle), signalBoard(rightMiddle)
	p.write("Synchronous: all read the last tick", figure.Pt(leftMiddle, 112), headingSize, p.ink)
	p.fillCells(left, func(c hex.Cell) color.RGBA {
		if synchronous[c] {
			return accentBlue
		}
		return p.emptyCell
	})
	p.write("Seven phases", figure.Pt(rightMiddle, 112), headingSize, p.ink)
	p.fillCells(right, func(c hex.Cell) color.RGBA {
		own := hex.Seven().Color(c)
		if colored[c] {
			return hexpicture.PhaseColor(own)
		} else if done > 0 && own == colors[done-1] {
			return p.dim(hexpicture.PhaseColor(own))
		}
		return p.emptyCell
	})
	for _, c := range right.cells {
		if colored[c] {
			p.writeColor(right, hex.Seven(), c, true)
		}
	}
	s.drawSignalNotes(p, left, leftMiddle, synchronous)
	s.drawSignalNotes(p, right, rightMiddle, colored)
}

// drawSignalNotes marks the source, and says how far the signal has come.
func (s Scene) drawSignalNotes(p *page, b board, middle float64, heard signal) {
	p.stroke(p.ink, 3, b.shape(s.Source))
	if c, ok := cellAt(p.pointer, b); ok {
		p.stroke(accentBlue, 3, b.shape(c))
	}
	p.write("The signal has gone "+count.Of(int64(heard.reach(s.Source)), "cell"), figure.Pt(middle, 570), headingSize, p.ink)
	p.write(fmt.Sprintf("Cells that have it: %d", len(heard)), figure.Pt(middle, 602), textSize, p.faintInk)
}

// drawPhaseStrip shows the phases of a tick, of which some are done.
func drawPhaseStrip(p *page, tick int, colors []int, done int) {
	const size, spacing, y = 50, 90, 42
	place := func(phase int) figure.Point { return figure.Pt(PageWidth/2+40+float64(phase-3)*spacing, y) }
	p.write(fmt.Sprint("Tick ", tick+1), place(-1).Sub(figure.Pt(10, 0)), headingSize, p.ink)
	for phase, n := range colors {
		fill, ink := hexpicture.PhaseColor(n), onColor
		if phase >= done {
			fill, ink = p.dim(fill), p.faintInk
		}
		p.fill(fill, hexagon(place(phase), size))
		p.write(fmt.Sprint(n), place(phase), headingSize, ink)
		if phase == done-1 {
			p.stroke(p.ink, 3, hexagon(place(phase), size))
		}
		if phase > 0 {
			p.arrow(p.faintInk, place(phase-1), place(phase), 34, 34, 3)
		}
	}
}
