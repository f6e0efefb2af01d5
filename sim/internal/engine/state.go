package engine

import (
	"slices"

	"truce/sim/grid"
)

// State is a game between two moves, in a form from which any engine can go on.
type State struct {
	Shape   grid.Shape
	Moves   int64
	Reach   int // how many rings the longest leap crosses
	Players []PlayerState
	// Planes are sets of cells, a bit for each cell of Span: first the occupied, then the attacked.
	Planes [][]uint64
	// Lines are sets of closed lines, of LineWords each, by player and then by heading. Only riders need them.
	Lines [][]uint64
}

// PlayerState is one player's part of a State.
type PlayerState struct {
	Rule
	Attacks int   // the plane that it marks, shared by all players with the same victims
	Blocked []int // the planes that close cells to it
	Last    int64 // its latest piece, or -1
	Next    int64 // every cell before this one is closed to it
}

// Span returns the cells that can still matter, widened to whole words. end is excluded.
func (s State) Span() (first, end int64) {
	lowest, highest := s.Players[0].Next, s.Players[0].Next
	for _, p := range s.Players {
		lowest, highest = min(lowest, p.Next), max(highest, p.Next)
	}
	return liveFrom(s.Shape, lowest, s.Reach) &^ 63, (liveUntil(s.Shape, s.Shape.Ring(highest), s.Reach) + 63) &^ 63
}

// LineWords returns the length of each set of lines.
func (s State) LineWords() int {
	_, end := s.Span()
	return lineWords(s.Shape, s.Shape.Ring(end))
}

// liveFrom returns a cell below which a player at next neither reads nor writes.
func liveFrom(g grid.Shape, next int64, reach int) int64 { return g.RingStart(g.Ring(next) - reach) }

// liveUntil returns the end of all that a piece on a ring attacks, and of one more ring, in which
// every search for a free cell is sure to end.
func liveUntil(g grid.Shape, ring, reach int) int64 { return g.RingStart(ring + reach + 2) }

// State implements Engine. It never fails.
func (e *Batched) State() (State, error) { return e.Copy(), nil }

// Copy returns a copy of the game's state.
func (e *Batched) Copy() State {
	s := State{Shape: e.shape, Moves: e.moves, Reach: e.reach}
	for _, p := range e.players {
		s.Players = append(s.Players, p.PlayerState)
	}
	first, end := s.Span()
	for range e.band.planes {
		s.Planes = append(s.Planes, make([]uint64, (end-first)/64))
	}
	if e.opening != nil {
		e.opening.fillPlanes(s.Planes, first)
		return s
	}
	for plane := range s.Planes {
		copy(s.Planes[plane], e.band.from(plane, first))
	}
	for _, set := range e.lines {
		s.Lines = append(s.Lines, set.resized(s.LineWords()))
	}
	return s
}

// Resume returns a game that goes on from a state, and takes over its planes.
func Resume(s State) *Batched {
	first, end := s.Span()
	e := &Batched{shape: s.Shape, moves: s.Moves, reach: s.Reach, band: band{base: first >> 6, planes: slices.Clone(s.Planes)}}
	for _, p := range s.Players {
		e.players = append(e.players, player{PlayerState: p, shifts: make([]int64, len(p.Leaps))})
	}
	for _, words := range s.Lines {
		e.lines = append(e.lines, newLineSet(words))
	}
	if e.lines != nil {
		e.band.makeSparse()
	}
	e.band.slide(first, end)
	return e
}

// Turns returns how many of a game's first moves are one player's.
func Turns(moves int64, player, players int) int64 {
	return (moves + int64(players-1-player)) / int64(players)
}
