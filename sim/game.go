package sim

import (
	"truce/sim/grid"
	"truce/sim/internal/engine"
)

// Game is a scenario being played. It keeps only the outer rings, which decide the coming
// moves; an Observer can keep the rest. A Game is for one goroutine at a time.
type Game engine.Batched

func (g *Game) engine() *engine.Batched { return (*engine.Batched)(g) }

// Observer is told of a player's new pieces: bit b of words[w] is set if it took the cell
// first+64w+b. first is a multiple of 64. One player's pieces arrive in the order of play, which
// is also the order of their cells. words must not be changed, or kept after the call.
type Observer func(player int, first int64, words []uint64)

// Standing is how far one player has come.
type Standing struct {
	Pieces   int64
	LastCell int64 // the cell of its latest piece, or -1 before its first move
}

// NewGame returns a game before its first move.
func NewGame(s Scenario) (*Game, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	rules := make([]engine.Rule, len(s.Players))
	for i, p := range s.Players {
		rules[i].Victims, rules[i].Lines = uint32(p.Threatens), p.Piece.lines
		for _, o := range p.Piece.offsets {
			rules[i].Leaps = append(rules[i].Leaps, grid.Point(o))
		}
	}
	return (*Game)(engine.New(grid.Shape(s.Board), rules)), nil
}

// Play plays n more moves, or as many as MaxMoves leaves, and tells observe of them unless it
// is nil. The board does not depend on how the moves are split among calls.
func (g *Game) Play(n int64, observe Observer) {
	g.engine().Play(min(max(n, 0), MaxMoves-g.Moves()), engine.Observer(observe))
}

// Moves returns the number of moves played. One move is one piece placed.
func (g *Game) Moves() int64 { return g.engine().Moves() }

// Standings returns the standing of each player, in turn order.
func (g *Game) Standings() []Standing {
	standings := make([]Standing, g.engine().Players())
	for i := range standings {
		standings[i] = Standing{engine.Turns(g.Moves(), i, len(standings)), g.engine().LastCell(i)}
	}
	return standings
}

// Clone returns a copy that plays on independently.
func (g *Game) Clone() *Game { return (*Game)(engine.Resume(g.engine().Copy())) }
