package engine

import (
	"image"
	"slices"

	"truce/gpu"
	"truce/sim/grid"
)

// GL is the engine that plays on a graphics card. It plays only leapers on the square board.
type GL struct{ games *GLGames }

// LoadGL puts a game on a device.
func LoadGL(device *gpu.Device, s State) (GL, error) {
	games, err := LoadGLGames(device, s)
	return GL{games}, err
}

// Advance implements Engine.
func (e GL) Advance(goal int64, observe Observer) error {
	if observe == nil {
		return e.games.Advance(goal, nil)
	}
	return e.games.Advance(goal, func(_, player int, first int64, words []uint64) { observe(player, first, words) })
}

// Moves implements Engine.
func (e GL) Moves() int64 { return e.games.Moves(0) }

// LastCell implements Engine.
func (e GL) LastCell(player int) int64 {
	last, _ := e.games.spirals.Cells(0, player)
	return last
}

// State implements Engine.
func (e GL) State() (State, error) {
	states, err := e.games.States()
	return states[0], err
}

// Close implements Engine.
func (e GL) Close() { e.games.Close() }

// GLGames is games that a device plays side by side. Its methods are those of an Engine, for all at once.
type GLGames struct {
	spirals *gpu.Spirals
	loaded  []State // as they were loaded, without the contents of their planes
}

// LoadGLGames puts games on a device.
func LoadGLGames(device *gpu.Device, states ...State) (*GLGames, error) {
	g := &GLGames{spirals: gpu.NewSpirals(device)}
	for _, s := range states {
		s.Planes = make([][]uint64, len(s.Planes))
		g.loaded = append(g.loaded, s)
	}
	err := g.spirals.Load(forDevice(states))
	if err != nil {
		g.Close()
		return nil, err
	}
	return g, nil
}

// Advance plays each game toward a move, in one round trip to the device. observe may be nil.
func (g *GLGames) Advance(goal int64, observe gpu.SpiralObserver) error {
	if g.spirals.Outgrown() {
		states, err := g.States()
		if err == nil {
			err = g.spirals.Load(forDevice(states))
		}
		if err != nil {
			return err
		}
	}
	return g.spirals.Advance(goal, observe)
}

// Moves returns the number of moves played in one game.
func (g *GLGames) Moves(game int) int64 { return g.spirals.Moves(game) }

// Reached reports whether every game has been played to a move.
func (g *GLGames) Reached(move int64) bool {
	for game := range g.loaded {
		if g.Moves(game) < move {
			return false
		}
	}
	return true
}

// States returns a copy of each game's state.
func (g *GLGames) States() ([]State, error) {
	states := slices.Clone(g.loaded)
	for game := range states {
		s := &states[game]
		s.Moves, s.Players, s.Planes = g.Moves(game), slices.Clone(s.Players), slices.Clone(s.Planes)
		for i := range s.Players {
			s.Players[i].Last, s.Players[i].Next = g.spirals.Cells(game, i)
		}
		first, end := s.Span()
		for plane := range s.Planes {
			s.Planes[plane] = make([]uint64, (end-first)/64)
		}
	}
	return states, g.spirals.ReadPlanes(forDevice(states))
}

// Close frees the device's memory.
func (g *GLGames) Close() { g.spirals.Close() }

// forDevice converts states to plain numbers. The planes are shared, not copied.
func forDevice(states []State) []gpu.SpiralGame {
	games := make([]gpu.SpiralGame, len(states))
	for i, s := range states {
		first, _ := s.Span()
		games[i] = gpu.SpiralGame{Moves: s.Moves, Reach: s.Reach, FirstCell: first, Planes: s.Planes}
		for _, p := range s.Players {
			player := gpu.SpiralPlayer{Victims: p.Victims, Attacks: p.Attacks, Blocked: p.Blocked, Last: p.Last, Next: p.Next, Ring: grid.Ring(p.Next)}
			for _, leap := range p.Leaps {
				player.Leaps = append(player.Leaps, image.Point(leap))
			}
			games[i].Players = append(games[i].Players, player)
		}
	}
	return games
}
