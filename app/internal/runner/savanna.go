package runner

import (
	"truce/gpu"
	"truce/sim/hex/savanna"
)

// SavannaFrame is the counts of a savanna at one moment. Nothing in it changes afterwards. The cells
// can be hundreds of megabytes, so they are not in it: Savanna.View shows them.
type SavannaFrame struct {
	Serial      int // counts the changes of the savanna, from 1
	Config      savanna.Config
	Now, Goal   savanna.Moment
	Record      savanna.Record
	History     []savanna.Record
	RuleChanges []int64 // the ticks in which the rules were changed
	Edited      bool    // the savanna is not the one that Config leads to
	Running     bool
	Rate        float64 // ticks per second
	Backend     gpu.Backend
}

// Moving reports whether the savanna is running, or on the way to its goal.
func (f SavannaFrame) Moving() bool { return f.Running || f.Now < f.Goal }

// Savanna runs a savanna. The first call must be Replace.
type Savanna struct{ queue[savannaWorker] }

// StartSavanna starts a runner, which calls publish on its own goroutine with each new frame.
// backends may be nil, for the CPU.
func StartSavanna(backends *gpu.Switch, speed float64, publish func(SavannaFrame)) *Savanna {
	r := &Savanna{}
	w := &savannaWorker{throttle: throttle{speed: speed}, backends: backends, publish: publish}
	r.start(w, w.work)
	return r
}

// sendAndRedraw sends a command after which a new frame is due.
func (r *Savanna) sendAndRedraw(command func(*savannaWorker)) {
	r.send(func(w *savannaWorker) {
		if w.simulation != nil {
			command(w)
			w.stale = true
		}
	})
}

// Replace goes on with the state that next returns. next gets the present state, or nil, to keep.
func (r *Savanna) Replace(next func(present *savanna.State) *savanna.State) {
	r.send(func(w *savannaWorker) {
		if w.simulation != nil {
			w.simulation.Edit()
		}
		w.state = next(w.state)
		w.state.RecordSteps()
		w.simulation = savanna.NewSimulation(w.state, w.backends)
		w.goal = w.state.Now()
		w.meter = meter{}
		w.changed(false)
	})
}

// Edit changes the savanna between two steps.
func (r *Savanna) Edit(change func(*savanna.State)) {
	r.sendAndRedraw(func(w *savannaWorker) {
		atGoal := w.simulation.Now() == w.goal
		change(w.simulation.Edit())
		if atGoal {
			w.goal = w.simulation.Now() // a change of the phases goes back to the start of the tick
		}
		w.changed(false)
	})
}

// View holds the savanna still while look runs, and reports whether there was one to look at. It
// waits for the step in progress, so the window's goroutine must not call it.
func (r *Savanna) View(look func(*savanna.Simulation)) (looked bool) {
	finished := r.sendAndWait(func(w *savannaWorker) {
		looked = w.simulation != nil
		if looked {
			look(w.simulation)
		}
	})
	return finished && looked
}

// Run runs on at the chosen speed.
func (r *Savanna) Run() { r.sendAndRedraw((*savannaWorker).start) }

// Pause stops where the savanna is, even on the way to a goal.
func (r *Savanna) Pause() { r.sendAndRedraw((*savannaWorker).pause) }

// Toggle pauses a savanna that is moving, and runs one that is not.
func (r *Savanna) Toggle() {
	r.sendAndRedraw(func(w *savannaWorker) {
		if w.moving() {
			w.pause()
		} else {
			w.start()
		}
	})
}

// GoTo goes to a later tick, and pauses there.
func (r *Savanna) GoTo(tick int64) {
	r.sendAndRedraw(func(w *savannaWorker) { w.seek(savanna.AfterTicks(tick)) })
}

// StepPhase fires the next color, and pauses.
func (r *Savanna) StepPhase() {
	r.sendAndRedraw(func(w *savannaWorker) { w.seek(w.state.Config().NextPhase(w.goal)) })
}

// StepTick goes to the end of the tick, and pauses.
func (r *Savanna) StepTick() {
	r.sendAndRedraw(func(w *savannaWorker) { w.seek(savanna.AfterTicks(w.goal.Tick() + 1)) })
}

// Refresh asks for a new frame, after a change of backend.
func (r *Savanna) Refresh() { r.sendAndRedraw(func(*savannaWorker) {}) }

// SetSpeed sets the ticks per second at which the savanna runs.
func (r *Savanna) SetSpeed(speed float64) { r.send(func(w *savannaWorker) { w.setSpeed(speed) }) }
