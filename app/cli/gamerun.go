package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"truce/app/internal/document"
	"truce/gpu"
	"truce/internal/count"
	"truce/internal/memory"
	"truce/sim"
	"truce/sim/board"
)

// openAtMove opens a scenario whose move is given by a flag, or else by the file.
func openAtMove(env *environment, name string, moves *countFlag, budget memory.Budget) (document.Game, document.Document, error) {
	game, doc, err := openAs[document.Game](env, name, budget)
	if err == nil && moves == nil && !doc.HasMoment() {
		err = badInput{errors.New("--moves is needed, as in --moves 1M")}
	}
	game.Moves = moves.or(game.Moves)
	return game, doc, err
}

// gameRun is a game that a command plays, with a progress line.
type gameRun struct {
	*board.Run
	env      *environment
	goal     board.Bookmark
	budget   memory.Budget
	backends *commandBackends
}

// startGame carries on from a saved run, if the game has one.
func startGame(env *environment, game document.Game, choice gpu.Backend, budget memory.Budget, keepBoard bool) (g *gameRun, err error) {
	g = &gameRun{Run: game.Run, env: env, goal: game.Bookmark, budget: budget}
	if g.Run == nil {
		g.Run, err = board.NewRun(game.Scenario, board.Options{Memory: int64(budget), WithoutBoard: !keepBoard})
		if err != nil {
			return nil, err
		}
	}
	if !keepBoard && g.Moves() <= game.Moves { // the standings at an earlier move are read from the board
		g.DropBoard()
	}
	if choice == gpu.GL && !g.GPUSupported() {
		return nil, deviceError{board.ErrCPUOnly}
	}
	g.backends, err = useBackend(env, choice, board.Workload())
	if err != nil {
		return nil, err
	}
	g.SetBackends(g.backends.Switch)
	return g, nil
}

// playTo plays up to a move, and calls afterSlice now and then. Its errors say how far the game came.
func (g *gameRun) playTo(goal int64, afterSlice func()) error {
	progress := newProgress(g.env, "Playing")
	first := g.Moves()
	defer progress.erase()
	err := g.PlayTo(g.backends.ctx, goal, func() bool {
		if g.Moves() < goal {
			afterSlice()
		}
		progress.show(float64(g.Moves()-first) / float64(goal-first))
		return true
	})
	if err == nil {
		return nil
	}
	advice := ""
	if stopped := whyStopped(g.backends.ctx); stopped != nil {
		err = stopped
	} else if memory.Exceeded(err) {
		advice = moreMemoryHint
	}
	return fmt.Errorf("%w after %s%s", err, count.Of(g.Moves(), "move"), advice)
}

// save is a saveFunc.
func (g *gameRun) save(ctx context.Context, w io.Writer, progress func(done float64)) error {
	at := g.goal
	at.Moves = min(at.Moves, g.Moves())
	return g.Snapshot().Save(ctx, w, at, progress)
}

// standingsAt returns the standings at a move, or the present ones if the game has not come so far.
func (g *gameRun) standingsAt(moves int64) []sim.Standing {
	if moves < g.Moves() {
		return g.Board().At(moves).Standings()
	}
	return g.Standings()
}

// replayChecksums returns the checksums of the game's first moves. It plays them again, which is
// quicker than reading them off the board.
func (g *gameRun) replayChecksums(moves int64) (*sim.Checksums, error) {
	again, err := startGame(g.env, document.Game{Bookmark: g.goal}, gpu.CPU, g.budget, false)
	if err != nil {
		return nil, err
	}
	sums := new(sim.Checksums)
	again.SetObserver(sums.Add)
	return sums, again.playTo(moves, func() {})
}
