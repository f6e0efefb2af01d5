package board

import (
	"time"

	"truce/gpu"
	"truce/internal/pace"
	"truce/sim/internal/engine"
)

// engineSwitcher hands a game from engine to engine, and keeps it whole when one of them fails.
type engineSwitcher struct {
	route  *gpu.Route
	active engine.Engine

	// cpu is the active engine, or while another one is, the last good state. After a fault it
	// plays the moves since then again, unobserved.
	cpu    *engine.Batched
	copies pace.CopyTimer

	resumedAt, movesOnGL int64
}

// resume makes the game go on from a state of its scenario.
func (g *engineSwitcher) resume(s engine.State) {
	g.cpu = engine.Resume(s)
	g.active, g.resumedAt = g.cpu, s.Moves
}

func (g *engineSwitcher) onCPU() bool { return g.active == g.cpu }

// advance plays toward a move for some milliseconds, on the backend that the route picks. It may play nothing.
func (g *engineSwitcher) advance(goal int64, observe engine.Observer) {
	start, before := time.Now(), g.active.Moves()
	err := g.moveTo(g.route.Pick())
	if err == nil {
		err = g.active.Advance(goal, observe)
	}
	if err != nil {
		g.recover(err)
		return
	}
	played := g.active.Moves() - before
	if !g.onCPU() {
		g.movesOnGL += played
	}
	g.route.Record(float64(played), time.Since(start))
}

// moveTo makes the engine of a device the active one, or the CPU's if that is nil.
func (g *engineSwitcher) moveTo(device *gpu.Device) error {
	switch {
	case device == nil:
		g.returnToCPU()
	case g.onCPU():
		loaded, err := engine.LoadGL(device, g.cpu.Copy())
		if err != nil {
			return err
		}
		g.active = loaded
	case g.copies.Due():
		return g.copyBack()
	}
	return nil
}

// copyBack renews the last good state.
func (g *engineSwitcher) copyBack() error {
	defer g.copies.Copied(time.Now())
	state, err := g.active.State()
	if err == nil {
		g.cpu = engine.Resume(state)
	}
	return err
}

// catchUp makes the CPU's copy of the game the present one.
func (g *engineSwitcher) catchUp() {
	if g.cpu.Moves() == g.active.Moves() {
		return
	}
	err := g.copyBack()
	if err != nil {
		g.recover(err)
	}
}

func (g *engineSwitcher) recover(fault error) {
	g.cpu.Play(g.active.Moves()-g.cpu.Moves(), nil)
	g.returnToCPU()
	g.route.Fail(fault)
}

func (g *engineSwitcher) returnToCPU() {
	g.catchUp()
	g.active.Close()
	g.active = g.cpu
}

// state returns a copy of the game's present state.
func (g *engineSwitcher) state() engine.State {
	g.catchUp()
	return g.cpu.Copy()
}
