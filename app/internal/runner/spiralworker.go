package runner

import (
	"context"
	"time"

	"truce/gpu"
	"truce/internal/memory"
	"truce/sim"
	"truce/sim/board"
)

const (
	framePeriod = time.Second / 60
	// A game that wants all the time it can get leaves less of it to be spent on drawing.
	busyFramePeriod = time.Second / 15
	// playPerFrame is how many times longer than a frame takes to make, the game plays between frames.
	playPerFrame = 5
	// A goal reached within quietSeek is shown at once, without the stages on the way.
	quietSeek = 150 * time.Millisecond
)

// game is a run with the scenario that it is of.
type game struct {
	scenario sim.Scenario
	run      *board.Run
	effort   time.Duration // what it would take to play it again
}

func (g game) isOf(s sim.Scenario) bool { return g.run != nil && s.SameGame(g.scenario) }

// worker is all that belongs to the runner's goroutine.
type worker struct {
	throttle
	budget  memory.Budget
	via     *gpu.Switch
	publish func(SpiralFrame)

	game
	shelved game  // the costliest of those that it has replaced, so that undoing an edit loses nothing
	goal    int64 // the move to show, which may be before or beyond the run's
	trouble error

	stale      bool // the last frame no longer tells the truth
	nextFrame  time.Time
	quietUntil time.Time
}

func (w *worker) work(ordered bool) (wait time.Duration) {
	if w.stale = w.stale || ordered; w.run == nil {
		return untilOrdered
	}
	wait = w.play()
	if w.stale && (wait > 0 || !time.Now().Before(w.nextFrame)) {
		w.makeFrame(wait == 0)
	}
	if !w.running && !w.seeking() && !w.stale {
		return untilOrdered
	}
	return wait
}

func (w *worker) seeking() bool { return w.run.Moves() < w.goal }

func (w *worker) load(s sim.Scenario) {
	if w.isOf(s) {
		w.scenario = s
	} else if back := w.shelved; back.isOf(s) {
		w.shelved = game{}
		w.replace(game{s, back.run, back.effort})
	} else if run, err := board.NewRun(s, board.Options{}); err != nil {
		w.trouble = err
	} else {
		w.replace(game{s, run, 0})
	}
}

func (w *worker) replace(next game) {
	if w.run != nil {
		w.run.SetBackends(nil)
	}
	if w.run != nil && w.effort >= w.shelved.effort {
		w.shelved = w.game
	}
	w.game, w.meter = next, meter{}
	w.run.SetBackends(w.via)
	w.run.SetMemory(int64(w.budget))
}

func (w *worker) seek(goal int64) {
	w.goal = min(max(goal, 0), sim.MaxMoves)
	w.quietUntil = time.Now().Add(quietSeek)
}

func (w *worker) pause() { w.running, w.goal = false, min(w.goal, w.run.Moves()) }

// play goes some way toward the moves that are due, and returns how long it is until more are.
func (w *worker) play() (wait time.Duration) {
	switch {
	case w.seeking():
		w.playSlice(w.goal)
	case w.running:
		from, due := w.goal, min(w.accrue(), sim.MaxMoves-w.goal)
		if w.goal == w.run.Moves() && due > 0 {
			w.playSlice(from + due)
		}
		w.goal = min(from+due, w.run.Moves())
		w.owed, w.stale = w.owed-float64(w.goal-from), w.stale || w.goal > from
		w.running = w.running && w.goal < sim.MaxMoves
	}
	if w.seeking() {
		return 0
	}
	return w.wait()
}

// playSlice plays toward a move for some milliseconds, and pauses if the run cannot go on.
func (w *worker) playSlice(goal int64) {
	start, oneSlice := time.Now(), func() bool { return false }
	w.stale, w.trouble = true, w.run.PlayTo(context.Background(), goal, oneSlice)
	if memory.Exceeded(w.trouble) && w.shelved.run != nil {
		w.shelved = game{}
		w.trouble = w.run.PlayTo(context.Background(), goal, oneSlice)
	}
	w.effort += time.Since(start)
	if w.trouble != nil {
		w.pause()
	}
}

func (w *worker) makeFrame(busy bool) {
	start := time.Now()
	latest := w.run.Board()
	frame := SpiralFrame{
		Board: latest.At(w.goal), Latest: latest, Scenario: w.scenario,
		Running: w.running, Goal: w.goal, Backend: w.run.Backend(), Err: w.trouble,
	}
	now := time.Now()
	if w.nextFrame = now; busy {
		w.nextFrame = now.Add(max(busyFramePeriod, playPerFrame*now.Sub(start)))
	}
	frame.Rate = w.rate(w.running || w.seeking(), frame.Board.Moves())
	if !w.seeking() || !now.Before(w.quietUntil) {
		w.stale, w.trouble = false, nil
		w.publish(frame)
	}
}
