package runner

import (
	"cmp"
	"slices"

	"truce/internal/board"
)

// Each checkpoint holds the rim of a board, some megabytes at a billion moves.
const maxCheckpoints = 12

// checkpoints are copies of a run in order of moves, the first at move 0. They are never played on.
type checkpoints []*board.Run

func (c checkpoints) search(move int64) (int, bool) {
	return slices.BinarySearchFunc(c, move, func(r *board.Run, move int64) int { return cmp.Compare(r.Moves(), move) })
}

// before returns the latest checkpoint that is not after a move.
func (c checkpoints) before(move int64) *board.Run {
	i, exact := c.search(move)
	if exact {
		return c[i]
	}
	return c[i-1]
}

// add keeps a run. To make room it drops the checkpoint that leaves the smallest gap for its
// distance from the new one, so that they lie densest where the game now is.
func (c *checkpoints) add(run *board.Run) {
	at, known := c.search(run.Moves())
	if known {
		return
	}
	all := slices.Insert(*c, at, run)
	if len(all) > maxCheckpoints {
		drop, least := 0, 0.0
		for i := 1; i < len(all)-1; i++ {
			before, after := all[i-1].Moves(), all[i+1].Moves()
			loss := float64(after-before) / float64(max(run.Moves()-before, after-run.Moves()))
			if i != at && (drop == 0 || loss < least) {
				drop, least = i, loss
			}
		}
		all = slices.Delete(all, drop, drop+1)
	}
	*c = all
}
