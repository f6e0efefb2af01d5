package savanna

import (
	"image"
	"time"

	"truce/gpu"
)

// Simulation runs a savanna on the CPU or on a device, as a gpu.Switch chooses. It is for one goroutine at a time.
type Simulation struct {
	route *gpu.Route

	// While the world is on a device, cpu is its last good state.
	cpu      *State
	onDevice *deviceCopy
	copyDue  time.Time // when to renew the last good state
	stride   Moment    // how far one round trip goes

	done map[gpu.Backend]Moment // how far each backend has taken it
}

// NewSimulation takes a world over. backends may be nil, for the CPU.
func NewSimulation(w *State, backends *gpu.Switch) *Simulation {
	return &Simulation{route: backends.Route(workload), cpu: w, stride: 1, done: map[gpu.Backend]Moment{}}
}

// Now returns the moment that the world has reached.
func (w *Simulation) Now() Moment {
	if w.onDevice != nil {
		return w.onDevice.now
	}
	return w.cpu.now
}

// Config is State.Config.
func (w *Simulation) Config() Config { return w.cpu.config }

// Backend returns where the world is.
func (w *Simulation) Backend() gpu.Backend {
	if w.onDevice != nil {
		return gpu.GL
	}
	return gpu.CPU
}

// NextBackend is Backend, unless another has been chosen since the last step.
func (w *Simulation) NextBackend() gpu.Backend { return w.route.Next(w.Backend()) }

// MainBackend returns the backend that has done most of the work.
func (w *Simulation) MainBackend() gpu.Backend {
	return w.route.MainBackend(int64(w.done[gpu.CPU]), int64(w.done[gpu.GL]))
}

// Advance goes toward a later moment for some milliseconds or one tick, and reports each tick that
// it ends. It may make no progress. report may be nil.
func (w *Simulation) Advance(goal Moment, report func(Record)) {
	const slice = 10 * time.Millisecond
	if report == nil {
		report = func(Record) {}
	}
	if goal <= w.Now() {
		return
	}
	start, before, device := time.Now(), w.Now(), w.route.Pick()
	if device == nil {
		for cpu := w.Edit(); cpu.now < goal && (cpu.now == before || time.Since(start) < slice); {
			record, ended := cpu.Step(goal)
			if ended {
				report(record)
			}
		}
	} else {
		err := w.advanceOn(device, goal, slice, report)
		if err != nil {
			w.recover(err)
			return
		}
	}
	w.done[gpu.BackendOf(device)] += w.Now() - before
	w.route.Record(float64(w.cpu.config.phasesUntil(w.Now())-w.cpu.config.phasesUntil(before)), time.Since(start))
}

func (w *Simulation) advanceOn(device *gpu.Device, goal Moment, slice time.Duration, report func(Record)) (err error) {
	// A small world always goes a whole tick, since most of a slow round trip is then spent waiting for the device.
	const longestStride, smallWorld = 1 << 12, 1 << 18
	if w.cpu.width*w.cpu.height <= smallWorld {
		w.stride = max(w.stride, AfterTicks(1))
	}
	if w.onDevice == nil {
		w.onDevice, err = copyToDevice(device, w.cpu)
		w.copyDue = time.Now().Add(shortestCopyPeriod)
	} else if time.Now().After(w.copyDue) {
		err = w.copyBack()
	}
	if err != nil {
		return err
	}
	start, full := time.Now(), goal-w.Now() >= w.stride
	err = w.onDevice.advance(min(goal, w.Now()+w.stride), report)
	if took := time.Since(start); took > 4*slice {
		w.stride = max(w.stride/2, 1)
	} else if took < slice && full {
		w.stride = min(2*w.stride, longestStride)
	}
	return err
}

// The cells come back from a device now and then, which bounds the work that a fault would undo.
const (
	shortestCopyPeriod = 10 * time.Second
	workPerCopy        = 30
)

func (w *Simulation) copyBack() error {
	start := time.Now()
	err := w.onDevice.copyTo(w.cpu)
	w.copyDue = time.Now().Add(max(shortestCopyPeriod, workPerCopy*time.Since(start)))
	return err
}

// recover has the CPU repeat the work since the last good state, and keeps the work off the device.
func (w *Simulation) recover(fault error) {
	for goal := w.Now(); w.cpu.now < goal; {
		w.cpu.Step(goal)
	}
	w.Close()
	w.route.Fail(fault)
}

// View returns the world as it stands, which must not be changed, nor kept past the next call.
func (w *Simulation) View() *State {
	if w.cpu.now != w.Now() {
		err := w.copyBack()
		if err != nil {
			w.recover(err)
		}
	}
	return w.cpu
}

// Patch is State.Patch. From a device it reads back only those cells.
func (w *Simulation) Patch(bounds image.Rectangle) Patch {
	if w.onDevice != nil {
		p := w.cpu.newPatch(bounds)
		err := w.onDevice.ReadPatch(p.bounds, p.cells, p.steps)
		if err == nil {
			return p
		}
		w.recover(err)
	}
	return w.cpu.Patch(bounds)
}

// Paint paints the world on the device that has it. It returns nil if there is none, or that has just failed.
func (w *Simulation) Paint(frames *gpu.Frames, picture gpu.SavannaPicture) *gpu.Frame {
	if w.onDevice == nil {
		return nil
	}
	frame, err := w.onDevice.Paint(frames, picture)
	if err != nil {
		w.recover(err)
	}
	return frame
}

// Edit is View for a caller that may change the world.
func (w *Simulation) Edit() *State {
	defer w.Close()
	return w.View()
}

// Close frees what a world that is no longer wanted holds on a device.
func (w *Simulation) Close() {
	if w.onDevice != nil {
		w.onDevice.Close()
		w.onDevice = nil
	}
}
