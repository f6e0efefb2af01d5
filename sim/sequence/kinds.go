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
	start      func(*job) sim.Observer
}

// Definitions lists the kinds. Where terms have signs, the first player's are positive.
func Definitions() []Definition { return slices.Clone(definitions) }

var definitions = []Definition{
	{Cells, "the cells of one player, or those that stay empty", 1, true, false, (*job).cells},
	{"rings", "how many of those lie on ring n", 0, true, false, (*job).rings},
	{"order", "the cell taken by move n", 1, false, false, inOrder(func(p piece) int64 { return p.cell })},
	{"steps", "how far each move's cell is from the one before", 1, false, false, (*job).steps},
	{"owners", "the number of the player on cell n, or 0", 0, false, false, byCell(func(_ *job, p piece) int64 { return int64(p.player) + 1 })},
	{"turns", "the move that took cell n, or 0", 0, false, false, byCell((*job).turn)},
	{"occupied-turns", "the move that took the nth occupied cell", 1, false, false, (*job).occupiedTurns},
	{"ranks", "which of the occupied cells move n took", 1, false, false, (*job).ranks},
	{"signed-order", "the cells in order of play, with signs", 0, false, true, inOrder(piece.signedCell)},
	{"signed-cells", "±n if cell n is taken, or 0", 0, false, true, byCell(func(_ *job, p piece) int64 { return p.signedCell() })},
	{"signed-pieces", "±k if cell n holds a player's kth piece, or 0", 0, false, true, byCell(func(_ *job, p piece) int64 { return p.sign() * (p.round + 1) })},
	{"balance", "the first player's pieces less the second's, in cells 0 to n", 0, false, true, (*job).balance},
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

func (j *job) turn(p piece) int64 { return p.round*int64(j.players()) + int64(p.player) + 1 }

func (j *job) cells() sim.Observer {
	if j.Player == Empty {
		return newEmptyCells(j.players(), j.out).observe
	}
	return func(player int, first int64, words []uint64) {
		if player == j.Player {
			j.out.addCells(first, words)
		}
	}
}

func (j *job) rings() sim.Observer {
	shape := grid.Shape(j.Scenario.Board)
	ring, end, counted := 0, int64(1), int64(0)
	pass := func(cell int64) {
		for ; cell >= end; end = shape.RingStart(ring + 1) {
			if j.Player == Empty {
				counted = end - shape.RingStart(ring) - counted
			}
			j.out.add(counted)
			ring, counted = ring+1, 0
		}
	}
	return byNumber(j.players(), func(p piece) {
		if pass(p.cell); j.Player == Empty || j.Player == p.player {
			counted++
		}
	})
}

func inOrder(term func(piece) int64) func(*job) sim.Observer {
	return func(j *job) sim.Observer { return byTurn(j.players(), func(p piece) { j.out.add(term(p)) }) }
}

func (j *job) steps() sim.Observer {
	last := int64(-1)
	return byTurn(j.players(), func(p piece) {
		if last >= 0 {
			j.out.add(p.cell - last)
		}
		last = p.cell
	})
}

// byCell gives each cell a term, which is 0 if it is empty.
func byCell(term func(*job, piece) int64) func(*job) sim.Observer {
	return func(j *job) sim.Observer {
		return byNumber(j.players(), func(p piece) {
			j.out.repeatUntil(p.cell, 0)
			j.out.add(term(j, p))
		})
	}
}

func (j *job) balance() sim.Observer {
	var lead int64
	return byNumber(j.players(), func(p piece) {
		j.out.repeatUntil(p.cell, lead)
		lead += p.sign()
		j.out.add(lead)
	})
}

func (j *job) occupiedTurns() sim.Observer {
	return byNumber(j.players(), func(p piece) { j.out.add(j.turn(p)) })
}

func (j *job) ranks() sim.Observer {
	var rank int64
	waiting := newQueues(j.players())
	return byNumber(j.players(), func(p piece) {
		rank++
		waiting.push(p.player, rank)
		waiting.drainByTurn(func(ranked piece) { j.out.add(ranked.cell) })
	})
}

func alongAxis(direction int) func(*job) sim.Observer {
	return func(j *job) sim.Observer {
		x, next := 0, int64(0)
		return byNumber(j.players(), func(p piece) {
			for ; next <= p.cell; next = grid.Shape(j.Scenario.Board).Cell(grid.Point{X: x}) {
				if x += direction; next == p.cell {
					j.out.add(p.signedCell())
				} else {
					j.out.add(0)
				}
			}
		})
	}
}
