package runner

import (
	"time"

	"truce/gpu"
	"truce/sim/hex/savanna"
)

// SavannaFrame is the figures of a hex world at one moment. Nothing in it changes afterwards. The cells
// can be hundreds of megabytes, so they are not copied but looked at, with View.
type SavannaFrame struct {
	Serial    int // counts the changes of the world, from 1
	Config    savanna.Config
	Now, Goal savanna.Moment
	Record    savanna.Record
	History   []savanna.Record
	Running   bool
	Rate      float64 // ticks per second
	Backend   gpu.Backend
}

// Moving reports whether the world is running, or on the way to its goal.
func (f SavannaFrame) Moving() bool { return f.Running || f.Now < f.Goal }

// Savanna is the handle on a hex world. Its first order must be Replace.
type Savanna struct{ mailbox[hexWorker] }

type hexWorker struct {
	throttle
	via     *gpu.Switch
	publish func(SavannaFrame)

	world *savanna.Simulation
	home  *savanna.State // the world's copy in main memory, whose history is always up to date
	goal  savanna.Moment

	serial    int
	counted   bool // the history's last record is of the world as it stands
	stale     bool
	nextFrame time.Time
}

// StartSavanna starts a runner, which calls publish on its own goroutine with each new frame. via may
// be nil, for the CPU.
func StartSavanna(via *gpu.Switch, speed float64, publish func(SavannaFrame)) *Savanna {
	h, w := &Savanna{}, &hexWorker{throttle: throttle{speed: speed}, via: via, publish: publish}
	h.start(w, w.work)
	return h
}

// tell is an order after which there is something new to show.
func (h *Savanna) tell(o func(*hexWorker)) {
	h.order(func(w *hexWorker) {
		if w.world != nil {
			o(w)
			w.stale = true
		}
	})
}

// Replace goes on with the world that next returns. It gives up the present one, or nil, to next.
func (h *Savanna) Replace(next func(present *savanna.State) *savanna.State) {
	h.order(func(w *hexWorker) {
		if w.world != nil {
			w.world.Edit()
		}
		w.home = next(w.home)
		w.world, w.goal, w.meter = savanna.NewSimulation(w.home, w.via), w.home.Now, meter{}
		w.changed(false)
	})
}

// Edit changes the world between two steps.
func (h *Savanna) Edit(change func(*savanna.State)) {
	h.tell(func(w *hexWorker) { change(w.world.Edit()); w.changed(false) })
}

// View holds the world still while look runs, and reports whether there was one to look at. It
// waits for the step in hand, so it is not for the window's goroutine.
func (h *Savanna) View(look func(*savanna.State)) (looked bool) {
	return h.await(func(w *hexWorker) {
		if looked = w.world != nil; looked {
			look(w.world.View())
		}
	}) && looked
}

// Run runs on at the chosen speed.
func (h *Savanna) Run() { h.tell((*hexWorker).start) }

// Pause stops where the world is, even on the way to a goal.
func (h *Savanna) Pause() { h.tell((*hexWorker).pause) }

// Toggle pauses a world that is moving, and runs one that is not.
func (h *Savanna) Toggle() {
	h.tell(func(w *hexWorker) {
		if w.moving() {
			w.pause()
		} else {
			w.start()
		}
	})
}

// GoTo goes to a later tick, and pauses there.
func (h *Savanna) GoTo(tick int64) { h.tell(func(w *hexWorker) { w.seek(savanna.AfterTicks(tick)) }) }

// StepPhase fires the next color, and pauses.
func (h *Savanna) StepPhase() { h.tell(func(w *hexWorker) { w.seek(w.goal + 1) }) }

// StepTick goes to the end of the tick, and pauses.
func (h *Savanna) StepTick() {
	h.tell(func(w *hexWorker) { w.seek(savanna.AfterTicks(w.goal.Tick() + 1)) })
}

// SetSpeed sets the ticks per second at which the world runs.
func (h *Savanna) SetSpeed(speed float64) { h.order(func(w *hexWorker) { w.setSpeed(speed) }) }

func (w *hexWorker) moving() bool { return w.running || w.world.Now() < w.goal }
func (w *hexWorker) pause()       { w.seek(0) }

func (w *hexWorker) seek(goal savanna.Moment) {
	w.running, w.goal = false, max(min(goal, savanna.AfterTicks(savanna.MaxTicks)), w.world.Now())
}

func (w *hexWorker) changed(counted bool) { w.serial, w.counted, w.stale = w.serial+1, counted, true }

func (w *hexWorker) work(bool) (wait time.Duration) {
	if w.world == nil {
		return untilOrdered
	}
	before, goal := w.world.Now(), w.goal
	if before == goal && w.running {
		goal = savanna.AfterTicks(min(before.Tick()+w.accrue(), savanna.MaxTicks))
	}
	if goal > before {
		w.world.Advance(goal, w.home.Log)
		now := w.world.Now()
		if w.changed(now.Phase() == 0 && (now > before || w.counted)); before == w.goal {
			w.owed -= float64(now.Tick() - before.Tick())
		}
		w.goal = max(w.goal, now)
	}
	if w.world.Now() == w.goal {
		wait = w.wait()
	}
	if w.stale && (wait > 0 || !time.Now().Before(w.nextFrame)) {
		w.makeFrame()
	}
	if !w.moving() {
		return untilOrdered
	}
	return wait
}

func (w *hexWorker) makeFrame() {
	f := SavannaFrame{
		Serial: w.serial, Config: w.home.Config(), Now: w.world.Now(), Goal: w.goal, History: w.home.History,
		Running: w.running, Rate: w.rate(w.moving(), int64(w.world.Now())) / savanna.Phases, Backend: w.world.Backend(),
	}
	// To count the world takes as long as a phase, which a running one should be spared.
	if len(f.History) > 0 && (w.counted || w.moving()) {
		f.Record = f.History[len(f.History)-1]
	} else {
		f.Record = w.world.View().Count()
	}
	w.stale, w.nextFrame = false, time.Now().Add(2*framePeriod)
	w.publish(f)
}
