// Package runner runs a spiral game or a hex world on a goroutine of its own. Its methods leave an
// order and return at once; what comes of it arrives as frames.
package runner

import (
	"time"

	"truce/gpu"
	"truce/internal/memory"
	"truce/sim"
	"truce/sim/board"
)

// SpiralFrame is the state of the game at one moment. Nothing in it changes afterwards.
type SpiralFrame struct {
	Board    *board.Board
	Latest   *board.Board // the furthest that the game has been played
	Scenario sim.Scenario
	Running  bool        // it will play on until paused
	Goal     int64       // the move that it is hurrying to, or the board's own
	Rate     float64     // moves per second of late, or 0 at rest
	Backend  gpu.Backend // where the game is
	Err      error       // why it has just paused by itself
}

// Seeking reports whether the frame is a stage on the way to its goal.
func (f SpiralFrame) Seeking() bool { return f.Goal != f.Board.Moves() }

// Spiral is the handle on a game. Its first order must be Open.
type Spiral struct{ mailbox[worker] }

// StartSpiral starts a runner, which calls publish on its own goroutine with each new frame. via may be
// nil, for the CPU.
func StartSpiral(budget memory.Budget, via *gpu.Switch, speed float64, publish func(SpiralFrame)) *Spiral {
	r, w := &Spiral{}, &worker{throttle: throttle{speed: speed}, budget: budget, via: via, publish: publish}
	r.start(w, w.work)
	return r
}

// Open switches to a scenario, which must be valid, and goes to a move.
func (r *Spiral) Open(s sim.Scenario, moves int64) {
	r.order(func(w *worker) { w.load(s); w.seek(moves) })
}

// Adopt is Open for a run of the scenario that has been played elsewhere, and is now the runner's alone.
func (r *Spiral) Adopt(s sim.Scenario, run *board.Run, moves int64) {
	const usualPace = time.Nanosecond // for a move
	r.order(func(w *worker) { w.replace(game{s, run, time.Duration(run.Moves()) * usualPace}); w.seek(moves) })
}

// Snapshot waits for a copy of the run, with its scenario and the move on show. It is nil after Close.
func (r *Spiral) Snapshot() (run *board.Snapshot, s sim.Scenario, moves int64) {
	r.await(func(w *worker) { run, s, moves = w.run.Snapshot(), w.scenario, min(w.goal, w.run.Moves()) })
	return run, s, moves
}

// SetBudget changes the memory that the game may take.
func (r *Spiral) SetBudget(budget memory.Budget) {
	r.order(func(w *worker) { w.budget = budget; w.run.SetMemory(int64(budget)) })
}

// Edit switches to a scenario, which must be valid, and stays at the same move. It replays the
// game only if the rules have changed.
func (r *Spiral) Edit(s sim.Scenario) { r.order(func(w *worker) { w.load(s); w.seek(w.goal) }) }

// Run plays on at the chosen speed.
func (r *Spiral) Run() { r.order((*worker).start) }

// Pause stops where the game is, even on the way to a goal.
func (r *Spiral) Pause() { r.order((*worker).pause) }

// Toggle pauses a game that is playing, and runs one that is not.
func (r *Spiral) Toggle() {
	r.order(func(w *worker) {
		if w.running || w.seeking() {
			w.pause()
		} else {
			w.start()
		}
	})
}

// GoTo goes to a move and pauses there.
func (r *Spiral) GoTo(move int64) { r.order(func(w *worker) { w.running = false; w.seek(move) }) }

// Step goes some moves on, or back if negative, and pauses there.
func (r *Spiral) Step(moves int64) {
	r.order(func(w *worker) { w.running = false; w.seek(w.goal + moves) })
}

// SetSpeed sets the moves per second at which the game runs.
func (r *Spiral) SetSpeed(speed float64) { r.order(func(w *worker) { w.setSpeed(speed) }) }
