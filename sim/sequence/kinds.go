package sequence

import (
	"slices"

	"truce/internal/text"
	"truce/sim"
	"truce/sim/grid"
)

// Kind names a way to read numbers off a game.
type Kind string

// Cells is the kind that is meant when none is named.
const Cells Kind = "cells"

// Definition says what a kind is.
type Definition struct {
	Kind       Kind
	Meaning    string
	Offset     int64 // the usual first index
	PerPlayer  bool  // it is about one player, or about the empty cells
	twoPlayers bool
	start      func(*generator) sim.Observer
}

// Definitions lists the kinds. Where terms have signs, the first player's are positive.
func Definitions() []Definition { return slices.Clone(definitions) }

var definitions = []Definition{
	{Cells, "the cells of one player, or those that stay empty", 1, true, false, (*generator).cells},
	{"rings", "how many of those lie on ring n", 0, true, false, (*generator).rings},
	{"order", "the cell taken by move n", 1, false, false, termPerMove(func(p piece) int64 { return p.cell })},
	{"steps", "how far each move's cell is from the one before", 1, false, false, (*generator).steps},
	{"owners", "the number of the player on cell n, or 0", 0, false, false, termPerCell(func(_ *generator, p piece) int64 { return int64(p.player) + 1 })},
	{"turns", "the move that took cell n, or 0", 0, false, false, termPerCell((*generator).turn)},
	{"occupied-turns", "the move that took the nth occupied cell", 1, false, false, (*generator).occupiedTurns},
	{"ranks", "which of the occupied cells move n took", 1, false, false, (*generator).ranks},
	{"signed-order", "the cells in order of play, with signs", 0, false, true, termPerMove(piece.signedCell)},
	{"signed-cells", "±n if cell n is taken, or 0", 0, false, true, termPerCell(func(_ *generator, p piece) int64 { return p.signedCell() })},
	{"signed-pieces", "±k if cell n holds a player's kth piece, or 0", 0, false, true, termPerCell(func(_ *generator, p piece) int64 { return p.sign() * (p.round + 1) })},
	{"balance", "the first player's pieces less the second's, in cells 0 to n", 0, false, true, (*generator).balance},
	{"right-axis", "the signed cells from cell 0 to the right", 0, false, true, alongAxis(1)},
	{"left-axis", "the signed cells from cell 0 to the left", 0, false, true, alongAxis(-1)},
}

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(name []byte) error {
	var kinds []Kind
	for _, d := range definitions {
		kinds = append(kinds, d.Kind)
	}
	return text.OneOf(k, "sequence", string(name), kinds...)
}

// Definition returns what a kind is.
func (k Kind) Definition() Definition {
	for _, d := range definitions {
		if d.Kind == k {
			return d
		}
	}
	return definitions[0]
}

// Suits reports whether a game has sequences of this kind.
func (d Definition) Suits(s sim.Scenario) bool { return !d.twoPlayers || len(s.Players) == 2 }

func (p piece) sign() int64       { return 1 - 2*int64(p.player) }
func (p piece) signedCell() int64 { return p.sign() * p.cell }

func (g *generator) turn(p piece) int64 { return p.round*int64(g.players()) + int64(p.player) + 1 }

func (g *generator) cells() sim.Observer {
	if g.Player == Empty {
		return newEmptyCells(g.players(), g.out).observe
	}
	return func(player int, first int64, words []uint64) {
		if player == g.Player {
			g.out.addCells(first, words)
		}
	}
}

func (g *generator) rings() sim.Observer {
	shape := grid.Shape(g.Scenario.Board)
	ring, end, counted := 0, int64(1), int64(0)
	finishRingsBefore := func(cell int64) {
		for ; cell >= end; end = shape.RingStart(ring + 1) {
			if g.Player == Empty {
				counted = end - shape.RingStart(ring) - counted
			}
			g.out.add(counted)
			ring, counted = ring+1, 0
		}
	}
	return inOrderOfCells(g.players(), func(p piece) {
		finishRingsBefore(p.cell)
		if g.Player == Empty || g.Player == p.player {
			counted++
		}
	})
}

func termPerMove(term func(piece) int64) func(*generator) sim.Observer {
	return func(g *generator) sim.Observer {
		return inOrderOfPlay(g.players(), func(p piece) { g.out.add(term(p)) })
	}
}

func (g *generator) steps() sim.Observer {
	last := int64(-1)
	return inOrderOfPlay(g.players(), func(p piece) {
		if last >= 0 {
			g.out.add(p.cell - last)
		}
		last = p.cell
	})
}

// termPerCell gives each cell a term, which is 0 if it is empty.
func termPerCell(term func(*generator, piece) int64) func(*generator) sim.Observer {
	return func(g *generator) sim.Observer {
		return inOrderOfCells(g.players(), func(p piece) {
			g.out.repeatUntil(p.cell, 0)
			g.out.add(term(g, p))
		})
	}
}

func (g *generator) balance() sim.Observer {
	var lead int64
	return inOrderOfCells(g.players(), func(p piece) {
		g.out.repeatUntil(p.cell, lead)
		lead += p.sign()
		g.out.add(lead)
	})
}

func (g *generator) occupiedTurns() sim.Observer {
	return inOrderOfCells(g.players(), func(p piece) { g.out.add(g.turn(p)) })
}

func (g *generator) ranks() sim.Observer {
	var rank int64
	waiting := newPieceQueues(g.players())
	return inOrderOfCells(g.players(), func(p piece) {
		rank++
		waiting.push(p.player, rank)
		waiting.drainByTurn(func(ranked piece) { g.out.add(ranked.cell) })
	})
}

func alongAxis(direction int) func(*generator) sim.Observer {
	return func(g *generator) sim.Observer {
		x, next := 0, int64(0)
		return inOrderOfCells(g.players(), func(p piece) {
			for ; next <= p.cell; next = grid.Shape(g.Scenario.Board).Cell(grid.Point{X: x}) {
				x += direction
				if next == p.cell {
					g.out.add(p.signedCell())
				} else {
					g.out.add(0)
				}
			}
		})
	}
}
