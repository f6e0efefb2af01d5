package backend

import (
	"errors"
	"time"

	"truce/gpu"
	"truce/internal/engine"
	"truce/internal/gpu/play"
	"truce/sim"
)

// Game is a spiral game that is played wherever its route says. It is for one goroutine
// at a time.
type Game struct {
	route *Route
	pace  pace

	// While the game is on a device, cpu is its last good state. After a fault the CPU plays the
	// moves since then again, unobserved.
	cpu      *engine.Engine
	resident *play.Games
	copies   copyClock

	resumedAt, movesOnGL int64
}

// NewGame returns a game before its first move. via may be nil, for the CPU.
func NewGame(s sim.Scenario, via *Switch) (*Game, error) {
	game, err := sim.NewGame(s)
	if err != nil {
		return nil, err
	}
	g := &Game{cpu: (*engine.Engine)(game)}
	g.Use(via)
	return g, nil
}

// ErrCPUOnly is why some games stay on the CPU, whatever the choice.
var ErrCPUOnly = errors.New("OpenGL plays only leapers on the square board; hex boards and riders need the CPU")

// Plain reports whether the game is one of leapers on the square board, which OpenGL can play and draw.
func (g *Game) Plain() bool { return g.cpu.Plain() }

// Moves returns the number of moves played.
func (g *Game) Moves() int64 {
	if g.resident != nil {
		return g.resident.Moves(0)
	}
	return g.cpu.Moves()
}

// Standings returns each player's standing, in turn order.
func (g *Game) Standings() []sim.Standing {
	standings := (*sim.Game)(g.cpu).Standings()
	if g.resident != nil {
		for i := range standings {
			standings[i] = sim.Standing{Pieces: engine.Turns(g.Moves(), i, len(standings)), LastCell: g.resident.LastCell(0, i)}
		}
	}
	return standings
}

// Bytes returns the size of the live state in the CPU's memory.
func (g *Game) Bytes() int64 { return g.cpu.Bytes() }

// Backend returns where the game is.
func (g *Game) Backend() Choice {
	if g.resident != nil {
		return GL
	}
	return CPU
}

// MainBackend returns the backend that has played most of the moves.
func (g *Game) MainBackend() Choice {
	return g.route.main(g.Moves()-g.resumedAt-g.movesOnGL, g.movesOnGL)
}

// Play plays n more moves. observe may be nil.
func (g *Game) Play(n int64, observe sim.Observer) {
	for goal := g.Moves() + n; g.Moves() < goal; {
		g.PlaySlice(goal-g.Moves(), observe)
	}
}

// PlaySlice plays for some milliseconds, and at most the moves that are due. It may play none.
func (g *Game) PlaySlice(due int64, observe sim.Observer) {
	start, before := time.Now(), g.Moves()
	if device := g.route.Pick(); device == nil {
		g.leaveDevice()
		g.pace.play(due, func(moves int64) { g.cpu.Play(moves, engine.Observer(observe)) })
	} else if err := g.playOn(device, due, observe); err != nil {
		g.recover(err)
		return
	}
	g.route.Record(float64(g.Moves()-before), time.Since(start))
}

func (g *Game) playOn(device *gpu.Device, due int64, observe sim.Observer) (err error) {
	if g.resident == nil {
		g.resident, err = play.Load(device, g.cpu.State())
	} else if g.copies.due() {
		err = g.copyBack()
	}
	if err != nil {
		return err
	}
	var relay play.Observer
	if observe != nil {
		relay = func(_, player int, first int64, words []uint64) { observe(player, first, words) }
	}
	before := g.Moves()
	_, err = g.resident.Advance(before+due, relay)
	g.movesOnGL += g.Moves() - before
	return err
}

// copyBack renews the last good state.
func (g *Game) copyBack() error {
	defer g.copies.copied(time.Now())
	states, err := g.resident.States()
	if err == nil {
		g.cpu = engine.Resume(states[0])
	}
	return err
}

// catchUp makes the CPU's copy of the game the present one.
func (g *Game) catchUp() {
	if g.cpu.Moves() == g.Moves() {
		return
	}
	if err := g.copyBack(); err != nil {
		g.recover(err)
	}
}

func (g *Game) recover(fault error) {
	g.cpu.Play(g.Moves()-g.cpu.Moves(), nil)
	g.Close()
	g.route.Fail(fault)
}

func (g *Game) leaveDevice() {
	g.catchUp()
	g.Close()
}

// State returns a copy of the game's state.
func (g *Game) State() engine.State {
	g.catchUp()
	return g.cpu.State()
}

// Resume makes a new game go on from a state of its scenario.
func (g *Game) Resume(s engine.State) { g.cpu, g.resumedAt = engine.Resume(s), s.Moves }

// Use gives the game to the backends of a switch, or to the CPU if it is nil.
func (g *Game) Use(via *Switch) {
	if g.leaveDevice(); g.Plain() {
		g.route = via.Route(Playing)
	}
}

// Close frees what a game that is no longer wanted holds on a device.
func (g *Game) Close() {
	if g.resident != nil {
		g.resident.Close()
		g.resident = nil
	}
}
