package backend

import (
	"errors"
	"time"

	"truce/gpu"
	"truce/internal/gpu/herd"
	"truce/sim/hex/savanna"
)

// Grazing is the work of running the hex world.
var Grazing = &Work{Name: "the hex world", SelfTest: testGrazing, Patience: 3 * time.Second}

// World is a hex world that runs wherever its route says. It is for one goroutine at a time.
type World struct {
	route *Route

	// While the world is on a device, cpu is its last good state, as in a Game.
	cpu      *savanna.World
	resident *herd.World
	spare    []savanna.Cell
	copies   copyClock
	stride   savanna.Moment // the phases in one round trip

	phases map[Choice]savanna.Moment // done by each backend
}

// NewWorld takes a world over. via may be nil, for the CPU.
func NewWorld(w *savanna.World, via *Switch) *World {
	return &World{route: via.Route(Grazing), cpu: w, stride: 1, phases: map[Choice]savanna.Moment{}}
}

// Now returns the moment that the world has reached.
func (w *World) Now() savanna.Moment {
	if w.resident != nil {
		return w.resident.Now
	}
	return w.cpu.Now
}

// Backend returns where the world is.
func (w *World) Backend() Choice {
	if w.resident != nil {
		return GL
	}
	return CPU
}

// MainBackend returns the backend that has done most of the work.
func (w *World) MainBackend() Choice { return w.route.main(int64(w.phases[CPU]), int64(w.phases[GL])) }

// Advance goes toward a later moment for some milliseconds or one tick, and reports each tick that
// it ends. It may make no progress.
func (w *World) Advance(goal savanna.Moment, report func(savanna.Record)) {
	const slice = 10 * time.Millisecond
	start, before, device := time.Now(), w.Now(), w.route.Pick()
	if device == nil {
		for cpu := w.Edit(); cpu.Now < goal && (cpu.Now == before || time.Since(start) < slice); {
			if record, ended := cpu.Step(goal); ended {
				report(record)
			}
		}
	} else if err := w.advanceOn(device, goal, slice, report); err != nil {
		w.recover(err)
		return
	}
	w.phases[Of(device)] += w.Now() - before
	w.route.Record(float64(w.Now()-before), time.Since(start))
}

func (w *World) advanceOn(device *gpu.Device, goal savanna.Moment, slice time.Duration, report func(savanna.Record)) (err error) {
	const longestStride = 1 << 12
	if w.resident == nil {
		w.resident, err = herd.Load(device, w.cpu)
	} else if w.copies.due() {
		err = w.copyBack()
	}
	if err != nil {
		return err
	}
	start, full := time.Now(), goal-w.Now() >= w.stride
	err = w.resident.Advance(min(goal, w.Now()+w.stride), report)
	if took := time.Since(start); took > 4*slice {
		w.stride = max(w.stride/2, 1)
	} else if took < slice && full {
		w.stride = min(2*w.stride, longestStride)
	}
	return err
}

func (w *World) copyBack() (err error) {
	defer w.copies.copied(time.Now())
	if w.spare == nil {
		w.spare = make([]savanna.Cell, len(w.cpu.Cells))
	}
	w.spare, err = w.resident.CopyTo(w.cpu, w.spare)
	return err
}

func (w *World) recover(fault error) {
	for goal := w.Now(); w.cpu.Now < goal; {
		w.cpu.Step(goal)
	}
	w.Close()
	w.route.Fail(fault)
}

// View returns the world as it stands, which must not be changed, nor kept past the next call.
func (w *World) View() *savanna.World {
	if w.cpu.Now != w.Now() {
		if err := w.copyBack(); err != nil {
			w.recover(err)
		}
	}
	return w.cpu
}

// Edit is View for a caller that may change the world.
func (w *World) Edit() *savanna.World {
	defer w.Close()
	return w.View()
}

// Close frees what a world that is no longer wanted holds on a device.
func (w *World) Close() {
	if w.resident != nil {
		w.resident.Close()
		w.resident, w.spare = nil, nil
	}
}

func testGrazing(device *gpu.Device) error {
	recipe := savanna.DefaultRecipe()
	recipe.Width, recipe.Height = 203, 131
	want, got := savanna.New(recipe, savanna.Rows), savanna.New(recipe, savanna.Rows)
	resident, err := herd.Load(device, got)
	if err != nil {
		return err
	}
	defer resident.Close()
	goal := savanna.AfterTicks(20)
	if err := resident.Advance(goal, func(savanna.Record) { want.Step(goal) }); err != nil {
		return err
	}
	if _, err := resident.CopyTo(got, make([]savanna.Cell, len(got.Cells))); err != nil {
		return err
	}
	if got.Hash() != want.Hash() || got.Ledger != want.Ledger {
		return errors.New("the world is not the one that the CPU makes")
	}
	return nil
}
