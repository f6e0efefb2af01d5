package board

import (
	"time"

	"truce/gpu"
	"truce/internal/pace"
	"truce/sim/internal/engine"
	"truce/sim/internal/leaping"
)

// engineSwitcher hands a game from engine to engine, and keeps it whole when one of them fails.
type engineSwitcher struct {
	backends *gpu.Switch // nil if only the CPU is to play
	route    *gpu.Route
	active   engine.Engine

	// cpu is the active engine, or while a graphics card plays, the last good state. After a fault it
	// plays the moves since then again, unobserved. It is nil while the game leaps.
	cpu    *engine.Batched
	copies pace.CopyTimer

	leaper *leaping.Engine // nil unless it is the active engine
	leaps  leapPolicy

	resumedAt, movesOnGL int64
}

// resume makes the game go on from a state of its scenario.
func (g *engineSwitcher) resume(s engine.State) {
	g.cpu, g.leaper = engine.Resume(s), nil
	g.active, g.resumedAt = g.cpu, s.Moves
	g.leaps.sample = nil
}

func (g *engineSwitcher) onCPU() bool { return g.active == g.cpu || g.leaper != nil }

// advance plays toward a move for some milliseconds, on the engine that suits the game. It may play nothing.
func (g *engineSwitcher) advance(goal int64, observe engine.Observer) {
	g.reconsiderLeaping()
	goal, observe = g.leaps.sampling(g.active.Moves(), goal, observe)
	if g.leaper != nil {
		_ = g.leaper.Advance(goal, observe) // it never fails
		return
	}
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
	if g.onCPU() || g.cpu.Moves() == g.active.Moves() {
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

// returnToCPU takes the game off the graphics card, if it is there.
func (g *engineSwitcher) returnToCPU() {
	if g.onCPU() {
		return
	}
	g.catchUp()
	g.active.Close()
	g.active = g.cpu
}

// state returns a copy of the game's present state.
func (g *engineSwitcher) state() engine.State {
	if g.leaper != nil {
		state, _ := g.leaper.State() // it never fails
		return state
	}
	g.catchUp()
	return g.cpu.Copy()
}

// stateBytes returns the size of a copy of the game's state.
func (g *engineSwitcher) stateBytes() int64 {
	if g.leaper != nil {
		return g.leaper.StateBytes()
	}
	return g.cpu.Bytes()
}
