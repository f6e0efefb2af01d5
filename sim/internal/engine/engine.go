// Package engine plays the spiral game. There is one Engine for each way to do it: Batched on the
// CPU, GL on a graphics card, and package leaping for tidy boards. All play the same moves, and
// hand a game to each other as a State.
package engine

import "truce/sim/grid"

// Engine plays one game. It is for one goroutine at a time.
type Engine interface {
	// Advance plays toward a later move for some milliseconds, and never past it. It may play
	// nothing. observe may be nil. After an error, Moves and LastCell still tell of the last moves
	// that were observed, and of the other methods only Close works.
	Advance(goal int64, observe Observer) error
	// Moves returns the number of moves played.
	Moves() int64
	// LastCell returns the cell of a player's latest piece, or -1 if it has none.
	LastCell(player int) int64
	// State returns a copy of the game, from which any engine can go on.
	State() (State, error)
	// Close frees what the garbage collector cannot.
	Close()
}

// Rule is what the engine needs to know of a player.
type Rule struct {
	Leaps   []grid.Point
	Lines   uint8  // see Headings
	Victims uint32 // bit i: threatens player i
}

// Observer is told of new pieces: bit b of words[w] stands for cell first+64w+b. first is a
// multiple of 64, the pieces lie on one side of one ring, and words is valid only during the call.
type Observer func(player int, first int64, words []uint64)
