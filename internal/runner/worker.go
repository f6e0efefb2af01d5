package runner

import (
	"time"

	"truce/internal/backend"
	"truce/internal/board"
	"truce/internal/memory"
	"truce/sim"
)

const (
	framePeriod = time.Second / 60
	// A game that wants all the time it can get leaves less of it to be spent on drawing.
	busyFramePeriod = time.Second / 15
	// playPerFrame is how many times longer than a frame takes to make, the game plays between frames.
	playPerFrame = 5
	// A goal reached within quietSeek is shown at once, without the stages on the way.
	quietSeek = 150 * time.Millisecond
	// A checkpoint is kept after checkpointWork of playing, and also lookBack moves short of a
	// goal, so that stepping back from there is quick.
	checkpointWork = 30 * time.Millisecond
	lookBack       = 10_000
)

// worker is all that belongs to the runner's goroutine.
type worker struct {
	throttle
	budget  memory.Budget
	via     *backend.Switch
	publish func(Frame)

	scenario sim.Scenario
	run      *board.Run
	history  checkpoints
	furthest int64         // the most moves that have been played in this game
	unsaved  time.Duration // of playing, since the last checkpoint

	goal    int64 // never less than the run's moves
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
	if w.run == nil || !s.SameGame(w.scenario) {
		run, err := board.NewRun(s, w.via)
		if err != nil {
			w.trouble = err
			return
		}
		w.history, w.furthest = checkpoints{run.Clone()}, 0
		w.replaceRun(run)
	}
	w.scenario = s
}

func (w *worker) replaceRun(run *board.Run) {
	if w.run != nil {
		w.run.Game().Close()
	}
	w.run, w.unsaved, w.meter = run, 0, meter{}
}

func (w *worker) seek(goal int64) {
	w.goal = min(max(goal, 0), sim.MaxMoves)
	if from := w.history.before(w.goal); w.goal < w.run.Moves() || from.Moves() > w.run.Moves() {
		w.replaceRun(from.Clone())
	}
	w.quietUntil = time.Now().Add(quietSeek)
}

func (w *worker) pause() { w.running, w.goal = false, w.run.Moves() }

// play plays a slice of the moves that are due, and returns how long it is until more are.
func (w *worker) play() (wait time.Duration) {
	due := w.goal - w.run.Moves()
	if due == 0 && w.running {
		due = min(w.accrue(), sim.MaxMoves-w.goal)
		w.running = w.goal < sim.MaxMoves
	} else if due > lookBack {
		due -= lookBack
	}
	if known := w.furthest - w.run.Moves(); due > 0 && known > 0 {
		w.playSlice(min(due, known)) // these moves have had their memory before
	} else if due > 0 {
		if w.trouble = w.budget.Check(); w.trouble != nil {
			w.pause()
			w.stale = true
			return framePeriod
		}
		w.playSlice(due)
	}
	if w.seeking() {
		return 0
	}
	return w.wait()
}

func (w *worker) playSlice(due int64) {
	start, seeking := time.Now(), w.seeking()
	w.run.PlaySlice(due, nil)
	w.furthest = max(w.furthest, w.run.Moves())
	w.unsaved += time.Since(start)
	w.stale = true
	if !seeking {
		w.owed -= float64(w.run.Moves() - w.goal)
		w.goal = w.run.Moves()
	} else if w.goal-w.run.Moves() == lookBack {
		w.checkpoint()
	}
}

func (w *worker) checkpoint() {
	w.history.add(w.run.Clone())
	w.unsaved = 0
}

func (w *worker) makeFrame(busy bool) {
	start := time.Now()
	frame := Frame{Board: w.run.Board(), Scenario: w.scenario, Running: w.running, Goal: w.goal, Backend: w.run.Game().Backend(), Trouble: w.trouble}
	if w.unsaved >= checkpointWork {
		w.checkpoint()
	}
	now := time.Now()
	if w.nextFrame = now; busy {
		w.nextFrame = now.Add(max(busyFramePeriod, playPerFrame*now.Sub(start)))
	}
	frame.Rate = w.rate(w.running || w.seeking(), w.run.Moves())
	if !w.seeking() || !now.Before(w.quietUntil) {
		w.stale, w.trouble = false, nil
		w.publish(frame)
	}
}
