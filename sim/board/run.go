package board

import (
	"context"
	"errors"

	"truce/gpu"
	"truce/internal/memory"
	"truce/sim"
	"truce/sim/internal/engine"
)

// Options says what a Run may use. The zero Options plays on the CPU and keeps the board.
type Options struct {
	// Backends chooses between the CPU and a graphics card. With nil it is always the CPU.
	Backends *gpu.Switch
	// Memory is the bytes that the whole process may hold, or 0 for half the machine's. The settled
	// part of the board goes to the disk beyond a quarter of that.
	Memory int64
	// WithoutBoard keeps only the outer rings, which is faster. There is then no board to draw or save.
	WithoutBoard bool
}

// Run is a game in progress, with its board. It is for one goroutine at a time.
type Run struct {
	scenario sim.Scenario
	game     engineSwitcher
	recorder *recorder // nil if no board is kept
	budget   memory.Budget
	observer sim.Observer

	gpuSupported bool
}

// NewRun returns a run before its first move.
func NewRun(s sim.Scenario, o Options) (*Run, error) {
	start, err := sim.NewGame(s)
	if err != nil {
		return nil, err
	}
	cpu := (*engine.Batched)(start)
	r := &Run{scenario: s.Clone(), game: engineSwitcher{active: cpu, cpu: cpu, leaps: newLeapPolicy(cpu)}, gpuSupported: cpu.GPUSupported()}
	if !o.WithoutBoard {
		r.recorder = newRecorder(s)
	}
	r.SetMemory(o.Memory)
	r.SetBackends(o.Backends)
	return r, nil
}

// PlayTo plays until the game has reached a move, in slices of some milliseconds. After each slice it
// calls proceed, unless that is nil, and returns nil if proceed reports false. It returns an error if
// ctx ends, the game outgrows its memory, or the disk fails. However it ends, the run stays usable.
func (r *Run) PlayTo(ctx context.Context, move int64, proceed func() bool) error {
	move = min(move, sim.MaxMoves)
	for r.Moves() < move {
		err := r.checkLimits(ctx)
		if err != nil {
			return err
		}
		r.game.advance(move, r.combinedObserver())
		if proceed != nil && !proceed() {
			break
		}
	}
	return nil
}

func (r *Run) checkLimits(ctx context.Context) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	var live int64
	if r.game.leaper == nil || r.recorder != nil { // the leaping engine makes a whole state only for a save
		live = r.game.stateBytes()
	}
	if r.recorder != nil {
		if err := r.recorder.pool.Err(); err != nil {
			return err
		}
		live += r.recorder.liveBytes()
	}
	// A game needs room for a copy of its live state, to grow it or to save it.
	return r.budget.Check(live)
}

// combinedObserver returns what an engine must tell of new pieces, or nil if nobody listens.
func (r *Run) combinedObserver() engine.Observer {
	switch {
	case r.recorder == nil:
		return engine.Observer(r.observer)
	case r.observer == nil:
		return r.recorder.record
	}
	return func(player int, first int64, words []uint64) {
		r.recorder.record(player, first, words)
		r.observer(player, first, words)
	}
}

// SetObserver has observe told of the pieces placed from now on. It may be nil.
func (r *Run) SetObserver(observe sim.Observer) { r.observer = observe }

// SetMemory changes Options.Memory, and gives a disk that has failed another try.
func (r *Run) SetMemory(bytes int64) {
	r.budget = memory.Budget(bytes).OrDefault()
	r.game.leaps.maxStateBytes = int64(r.budget / 4)
	if r.recorder != nil {
		r.recorder.setBudget(r.budget)
	}
}

// SetBackends changes Options.Backends. Setting nil frees whatever the run holds on a graphics card.
func (r *Run) SetBackends(backends *gpu.Switch) {
	r.game.returnToCPU()
	if r.GPUSupported() {
		r.game.backends, r.game.route = backends, backends.Route(workload)
	}
}

// SetLeaping says whether the run may leap over stretches that repeat, as it does at first. The game is the same either way.
func (r *Run) SetLeaping(allowed bool) { r.game.leaps.forbidden = !allowed }

// DropBoard frees the board, and goes on as with Options.WithoutBoard.
func (r *Run) DropBoard() { r.recorder = nil }

// Board returns the board as it stands, or nil if none is kept. Its cost is that of the outer rings.
func (r *Run) Board() *Board {
	if r.recorder == nil {
		return nil
	}
	return r.recorder.board(r.Standings())
}

// Moves returns the number of moves played.
func (r *Run) Moves() int64 { return r.game.active.Moves() }

// Standings returns each player's standing, in turn order.
func (r *Run) Standings() []sim.Standing {
	standings := make([]sim.Standing, len(r.scenario.Players))
	for i := range standings {
		standings[i] = sim.Standing{Pieces: engine.Turns(r.Moves(), i, len(standings)), LastCell: r.game.active.LastCell(i)}
	}
	return standings
}

// ErrCPUOnly is why some games stay on the CPU, whichever backend is chosen.
var ErrCPUOnly = errors.New("OpenGL plays only leapers on the square board; hex boards and riders need the CPU")

// GPUSupported reports whether the game is one of leapers on the square board, which OpenGL can play.
func (r *Run) GPUSupported() bool { return r.gpuSupported }

// Backend returns where the game is now.
func (r *Run) Backend() gpu.Backend {
	if r.game.onCPU() {
		return gpu.CPU
	}
	return gpu.GL
}

// MainBackend returns the backend that has played most of the moves since the run was made or loaded.
func (r *Run) MainBackend() gpu.Backend {
	g := &r.game
	return g.route.MainBackend(r.Moves()-g.resumedAt-g.movesOnGL, g.movesOnGL)
}
