package board

import (
	"math/bits"
	"slices"

	"truce/internal/backend"
	"truce/sim"
)

// Run is a game that keeps its board. It is for one goroutine at a time.
type Run struct {
	game    *backend.Game
	tree    tree
	settled *store // holds only nodes that no move can change, since it never lets one go

	reached []int   // the belt of each player's latest piece
	passed  int     // the number of belts that every player has left behind
	pending []*belt // pieces that are not yet in the tree
	spare   []*belt
	tile    []plane // scratch space
}

// NewRun returns a run before its first move. via may be nil, for the CPU.
func NewRun(s sim.Scenario, via *backend.Switch) (*Run, error) {
	game, err := backend.NewGame(s, via)
	if err != nil {
		return nil, err
	}
	players := len(s.Players)
	return &Run{
		game:    game,
		tree:    tree{height: summaryHeight},
		settled: newStore(players),
		reached: make([]int, players),
		tile:    make([]plane, bits.Len(uint(players))),
	}, nil
}

// Moves returns the number of moves played.
func (r *Run) Moves() int64 { return r.game.Moves() }

// Standings returns each player's standing, in turn order.
func (r *Run) Standings() []sim.Standing { return r.game.Standings() }

// Game returns the game, which must be played only through the run.
func (r *Run) Game() *backend.Game { return r.game }

// Play plays n more moves. It also tells observe of them, unless that is nil.
func (r *Run) Play(n int64, observe sim.Observer) { r.game.Play(n, r.recorder(observe)) }

// PlaySlice is Play for some milliseconds, and for at most the moves that are due.
func (r *Run) PlaySlice(due int64, observe sim.Observer) { r.game.PlaySlice(due, r.recorder(observe)) }

func (r *Run) recorder(observe sim.Observer) sim.Observer {
	return func(player int, first int64, words []uint64) {
		r.record(player, first, words)
		if observe != nil {
			observe(player, first, words)
		}
	}
}

// Board returns the board as it stands. The cost is that of the rim.
func (r *Run) Board() *Board {
	for len(r.pending) > 0 {
		r.merge(r.pending[0], false)
	}
	return &Board{r.game.Standings(), r.tree, r.settled}
}

// Clone returns a copy from which the game can be played again. It shares the settled part of
// the board, so the two must stay with one goroutine.
func (r *Run) Clone() *Run {
	r.Board()
	c := *r
	c.game, c.reached, c.pending, c.spare = r.game.Clone(), slices.Clone(r.reached), nil, nil
	return &c
}

func (r *Run) record(player int, first int64, words []uint64) {
	for len(words) > 0 {
		if first >= beltStart(r.reached[player]+1) {
			r.enter(player, beltOf(first))
		}
		b := r.pendingBelt(r.reached[player])
		n := min(int64(len(words)), (beltStart(b.index+1)-first)/64)
		b.note(player, first, words[:n])
		first, words = first+64*n, words[n:]
	}
}

// enter moves a player on to a belt, and merges the belts that this leaves deserted.
func (r *Run) enter(player, index int) {
	left := r.reached[player]
	r.reached[player] = index
	for ; r.passed < slices.Min(r.reached); r.passed++ {
		r.merge(r.pendingBelt(r.passed), true)
	}
	if left >= r.passed && !slices.Contains(r.reached, left) {
		r.merge(r.pendingBelt(left), false)
	}
}

func (r *Run) pendingBelt(index int) *belt {
	for _, b := range r.pending {
		if b.index == index {
			return b
		}
	}
	var b *belt
	if n := len(r.spare); n > 0 {
		b, r.spare = r.spare[n-1], r.spare[:n-1]
	} else {
		b = &belt{planes: make([][]uint64, len(r.tile))}
	}
	b.reset(index)
	r.pending = append(r.pending, b)
	return b
}

// merge moves a pending belt into the tree. final says that no piece will come to this belt or
// to any inside it.
func (r *Run) merge(b *belt, final bool) {
	m := merger{belt: b, tile: r.tile, passing: newStore(r.settled.players)}
	if final {
		m.settled = r.settled
	}
	for ; b.index>>r.tree.height != 0; r.tree.height++ {
		for q, quarter := range r.tree.quarters {
			var kids [4]*node
			kids[3-q] = quarter // the kid next to the center
			r.tree.quarters[q] = m.passing.join(r.tree.height+1, kids)
		}
	}
	for q, quarter := range r.tree.quarters {
		r.tree.quarters[q] = m.merge(quarter, r.tree.height, q%2-1, q/2-1)
	}
	r.pending = slices.DeleteFunc(r.pending, func(p *belt) bool { return p == b })
	r.spare = append(r.spare, b)
}

// merger rebuilds the nodes that one belt crosses.
type merger struct {
	belt    *belt
	tile    []plane
	settled *store // for nodes that end with this belt, if it is final
	passing *store // for nodes that later pieces will replace
}

func (m *merger) merge(old *node, height, col, row int) *node {
	innermost := max(outward(col), outward(row)) << height
	outermost := innermost + 1<<height - 1
	if m.belt.index < innermost || m.belt.index > outermost {
		return old
	}
	final := m.settled != nil && m.belt.index == outermost
	s := m.passing
	if final {
		s = m.settled
	}
	if height == 0 {
		if changed := m.belt.cut(m.tile, col, row); !changed && (old == nil || !final) {
			return old
		}
		if old != nil {
			for p := range old.planes {
				for i, word := range &old.planes[p] {
					m.tile[p][i] |= word
				}
			}
		}
		return s.tile(m.tile)
	}
	var kids [4]*node
	if old != nil {
		kids = old.kids
	}
	for k, kid := range kids {
		kids[k] = m.merge(kid, height-1, 2*col+k%2, 2*row+k/2)
	}
	if old != nil && kids == old.kids && !final {
		return old
	}
	return s.join(height, kids)
}
