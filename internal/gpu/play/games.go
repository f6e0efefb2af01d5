// Package play plays spiral games on a gpu.Device, one work group each, with their state resident there.
package play

import (
	_ "embed"
	"errors"
	"image"
	"slices"
	"time"

	"truce/gpu"
	"truce/internal/engine"
)

//go:embed play.comp
var source string

var kernel = &gpu.Kernel{Name: "play.comp", Source: source}

// longestBand is the cells beyond which their order, modulo 2³², could come to be in doubt.
const longestBand = 1 << 29

// Observer is an engine.Observer that is also told which game it is.
type Observer func(game, player int, first int64, words []uint64)

// Games is games that are played side by side. It is for one goroutine at a time. After an error,
// Moves and LastCell still tell of the last moves that were observed, and only Close works.
type Games struct {
	device *gpu.Device
	states []engine.State // up to date, but without the contents of their planes
	roll   roll
	burst  int // the dispatches between two looks at the games
	trail  []uint64

	games, players, leaps, shifts, bands, trails gpu.Buffer
}

// Load puts games on a device.
func Load(device *gpu.Device, states ...engine.State) (*Games, error) {
	g := &Games{device: device, burst: 1}
	if err := g.upload(states); err != nil {
		g.Close()
		return nil, err
	}
	return g, nil
}

// Close frees the device's memory.
func (g *Games) Close() {
	g.device.Free(&g.games, &g.players, &g.leaps, &g.shifts, &g.bands, &g.trails)
}

// Moves returns the number of moves played in a game.
func (g *Games) Moves(game int) int64 { return g.states[game].Moves }

// LastCell returns the cell of a player's latest piece, or -1 if it has none.
func (g *Games) LastCell(game, player int) int64 { return g.states[game].Seats[player].Last }

func (g *Games) upload(states []engine.State) error {
	g.roll, g.states = roll{}, nil
	for _, s := range states {
		if first, end := s.Span(); end-first >= longestBand {
			return errors.New("the players are too far apart for the kernel")
		}
		g.roll.add(s)
		s.Seats, s.Planes = slices.Clone(s.Seats), make([][]uint64, len(s.Planes))
		g.states = append(g.states, s)
	}
	return g.device.Do(func(q gpu.Queue) {
		q.Reserve(&g.bands, g.roll.bandWords)
		q.Reserve(&g.shifts, len(g.roll.leaps)+1)
		gpu.Load(q, &g.leaps, g.roll.leaps)
		for i, s := range states {
			first, _ := s.Span()
			for plane, words := range s.Planes {
				g.roll.games[i].eachArc(plane, first, gpu.Words(words), func(at int, words []uint32) { q.Write(&g.bands, at, words) })
			}
		}
	})
}

// States returns a copy of each game's state.
func (g *Games) States() ([]engine.State, error) {
	states := slices.Clone(g.states)
	return states, g.device.Do(func(q gpu.Queue) {
		for i := range states {
			s, record := &states[i], &g.roll.games[i]
			s.Seats, s.Planes = slices.Clone(s.Seats), slices.Clone(s.Planes)
			first, end := s.Span()
			held := min(end-first, int64(record.clean-uint32(first)))
			for plane := range s.Planes {
				s.Planes[plane] = make([]uint64, (end-first)/64)
				record.eachArc(plane, first, gpu.Words(s.Planes[plane])[:held/32], func(at int, words []uint32) { q.Read(&g.bands, at, words) })
			}
		}
	})
}

// Advance plays each game toward a goal for some milliseconds, in one round trip to the device, and
// reports whether all have reached it. It takes longer if the games outnumber the groups that the
// device runs at once. observe may be nil.
func (g *Games) Advance(goal int64, observe Observer) (done bool, err error) {
	if err := g.makeRoom(); err != nil {
		return false, err
	}
	const mostAtOnce = 1 << 30
	wanted := func(game int) uint32 { return uint32(min(max(goal-g.Moves(game), 0), mostAtOnce)) }
	var most uint32
	for i := range g.roll.games {
		record := &g.roll.games[i]
		record.status, record.left = 0, wanted(i)
		most = max(most, record.left)
	}
	for i := range g.roll.players {
		g.roll.players[i].trailing = 0
	}
	trailWords := 0
	if observe != nil {
		trailWords = g.trailLength(most)
	}
	start := time.Now()
	if err := g.dispatch(trailWords); err != nil {
		return false, err
	}
	g.fitBurst(time.Since(start))

	done = true
	for i := range g.states {
		s := &g.states[i]
		s.Moves += int64(wanted(i) - g.roll.games[i].left)
		done = done && s.Moves >= goal
		for player, p := range g.roll.playersOf(i) {
			seat := &s.Seats[player]
			if seat.Next, seat.Last = p.whole(p.next), p.whole(p.last); observe != nil && p.trailing != 0 {
				trail := g.trail[(int(g.roll.games[i].firstPlayer)+player)*trailWords:]
				observe(i, player, p.whole(p.trailStart), trail[:(p.last-p.trailStart)/64+1])
			}
		}
	}
	return done, nil
}

// makeRoom lays the games out afresh if one has outgrown its band.
func (g *Games) makeRoom() error {
	if !slices.ContainsFunc(g.roll.games, func(r gameRecord) bool { return r.status == bandFull }) {
		return nil
	}
	states, err := g.States()
	if err != nil {
		return err
	}
	return g.upload(states)
}

// trailLength returns the 64-bit words for each player's new pieces. All of them are read back, so
// there should not be many more than the moves will fill.
func (g *Games) trailLength(moves uint32) int {
	const fewest, mostForOne, mostForAll, cellsPerMove = 8, 1 << 15, 1 << 20, 2
	return fewest + min(int(moves/64*cellsPerMove), mostForOne, mostForAll/len(g.roll.players))
}

func (g *Games) dispatch(trailWords int) error {
	games, players := gpu.Words(g.roll.games), gpu.Words(g.roll.players)
	length := trailWords * len(g.roll.players)
	g.trail = slices.Grow(g.trail[:0], length)[:length]
	err := g.device.Do(func(q gpu.Queue) {
		gpu.Load(q, &g.games, games)
		gpu.Load(q, &g.players, players)
		if words := 2*length + 1; g.trails.Words < words || g.trails.Words > 4*words {
			q.Reserve(&g.trails, words)
		} else {
			q.Clear(&g.trails)
		}
		for range g.burst {
			q.Dispatch(kernel, image.Pt(len(g.states), 1), []int{2 * trailWords, 2}, &g.games, &g.players, &g.leaps, &g.shifts, &g.bands, &g.trails)
		}
		q.Read(&g.games, 0, games)
		q.Read(&g.players, 0, players)
		q.Read(&g.trails, 0, gpu.Words(g.trail))
	})
	if err == nil && slices.ContainsFunc(g.roll.games, func(r gameRecord) bool { return r.status < paused || r.status > bandFull }) {
		return errors.New("the driver cut a dispatch short")
	}
	return err
}

// fitBurst keeps round trips rare, and yet short enough for a pause to be prompt.
func (g *Games) fitBurst(took time.Duration) {
	const aim, longest = 10 * time.Millisecond, 16
	wantedMore := slices.ContainsFunc(g.roll.games, func(r gameRecord) bool { return r.status == paused && r.left > 0 })
	if took > 2*aim || !wantedMore {
		g.burst = max(g.burst/2, 1)
	} else if took < aim {
		g.burst = min(2*g.burst, longest)
	}
}
