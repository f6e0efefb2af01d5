package board

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math/bits"
	"slices"

	"truce/internal/savefile"

	"truce/sim"
	"truce/sim/internal/engine"
	"truce/sim/internal/paged"
)

// Snapshot is a run at one moment, which any goroutine may write while the run goes on.
// docs/files.md describes what it writes.
type Snapshot struct {
	scenario sim.Scenario
	state    engine.State
	counts   []ringCounts
	pending  [][]uint64 // the planes of each tile ring
	storeSet storeSet
	nodes    []uint32 // the number that are settled, at each height
	settled  settledRings
	pool     *paged.Pool
}

// Snapshot copies the run's outer rings, since the rest never changes. It returns nil if no board is kept.
func (run *Run) Snapshot() *Snapshot {
	r := run.recorder
	if r == nil {
		return nil
	}
	r.settling.Wait()
	settled := r.storeSet.stores[0]
	s := &Snapshot{scenario: run.scenario, state: run.game.state(), counts: slices.Clone(r.counts), storeSet: r.storeSet, settled: r.settled, pool: r.pool}
	for _, b := range r.pending {
		for _, plane := range b.planes {
			s.pending = append(s.pending, slices.Clone(plane[:len(plane)-1]))
		}
	}
	for height := range bits.Len(uint(r.pending[0].index)) {
		s.nodes = append(s.nodes, settled.layers[height].inner.Len())
		if height == 0 {
			s.nodes[0] = settled.tiles.Len()
		}
	}
	return s
}

// Save writes the run as a .truce file, unless ctx ends first. The bookmark must be of the same game,
// and may be at an earlier move. progress is told what share is done, unless it is nil.
func (s *Snapshot) Save(ctx context.Context, to io.Writer, at Bookmark, progress func(done float64)) error {
	if !at.Scenario.SameGame(s.scenario) {
		return errors.New("the bookmark is of another game than the run")
	}
	return savefile.Write(ctx, to, at.TOML(), func(data io.Writer) error { return s.writeData(data, progress) })
}

func (s *Snapshot) writeData(to io.Writer, progress func(done float64)) error {
	w := &numberWriter{to: to}
	w.words(uint64(s.state.Moves))
	for _, player := range s.state.Players {
		w.words(uint64(player.Last), uint64(player.Next))
	}
	for _, plane := range slices.Concat(s.state.Planes, s.state.Lines, s.pending) {
		w.words(plane...)
	}
	for _, t := range s.counts {
		for ring := range t.before {
			w.ids(id(t.inside(ring+1) - t.inside(ring)))
		}
	}
	for height, count := range s.nodes {
		w.ids(id(count))
		for n := id(1); n <= id(count) && w.err == nil; n++ {
			if height > 0 {
				children := s.storeSet.childrenOf(height, n)
				w.ids(children[:]...)
				continue
			}
			w.words(s.storeSet.tileOf(n)...)
			if n%1024 == 0 && progress != nil {
				progress(float64(n) / float64(count))
			}
		}
		w.ids(s.settled[height]...)
	}
	return cmp.Or(w.err, s.pool.Lost())
}

// Load reads what Snapshot.Save wrote. The run may have gone on beyond the bookmark's move.
func Load(from io.Reader, o Options) (*Run, Bookmark, error) {
	header, err := savefile.ReadHeader(from)
	if err != nil {
		return nil, Bookmark{}, err
	}
	at, err := ParseBookmark(header)
	if err != nil {
		return nil, Bookmark{}, err
	}
	run, err := NewRun(at.Scenario, Options{Backends: o.Backends, Memory: o.Memory})
	if err == nil {
		err = savefile.ReadData(from, run.readData)
	}
	if err != nil {
		return nil, Bookmark{}, err
	}
	if o.WithoutBoard {
		run.DropBoard()
	}
	return run, at, nil
}

// readData fills a new run. It takes memory only as the data arrives, so a damaged number cannot
// make it take much.
func (run *Run) readData(from io.Reader) error {
	in := &numberReader{from: from, budget: run.budget}
	r, state := run.recorder, run.game.state()
	state.Moves = int64(in.words(1)[0])
	for i := range state.Players {
		player, cells := &state.Players[i], in.words(2)
		player.Last, player.Next = int64(cells[0]), int64(cells[1])
		const farthest = 1 << 56
		pieces := engine.Turns(state.Moves, i, len(state.Players))
		in.require(state.Moves >= 0 && state.Moves <= sim.MaxMoves)
		in.require(pieces-1 <= player.Last && player.Last < player.Next && player.Next < farthest)
		in.require((pieces == 0) == (player.Last < 0))
		r.reached[i], r.counts[i].pieces = tileRingOf(r.shape.SlotOf(min(player.Last, farthest))), pieces
	}
	if in.err != nil {
		return in.err
	}
	first, end := state.Span()
	for i := range state.Planes {
		state.Planes[i] = in.words(int(end-first) / 64)
	}
	for i := range state.Lines {
		state.Lines[i] = in.words(state.LineWords())
	}
	r.readTileRings(in)
	for i, player := range state.Players {
		t := &r.counts[i]
		for ring, inside := 0, int64(0); ring < r.shape.Ring(max(player.Last, 0)) && in.err == nil; ring++ {
			inside += int64(in.id())
			t.before = append(t.before, inside)
		}
	}
	r.readNodes(in)
	if in.err != nil {
		return in.err
	}
	run.game.resume(state)
	return r.pool.Lost()
}

func (r *recorder) readTileRings(in *numberReader) {
	r.pending = nil
	for index := slices.Min(r.reached); index <= slices.Max(r.reached) && in.err == nil; index++ {
		b := &tileRing{index: index}
		for range r.storeSet.planes() {
			b.planes = append(b.planes, append(in.words(tileRingWords(index)-1), 0))
		}
		in.require(in.err != nil || codesAreAtMost(r.storeSet.players, len(b.planes[0]), func(p int) []uint64 { return b.planes[p] }))
		r.pending = append(r.pending, b)
	}
}

func (r *recorder) readNodes(in *numberReader) {
	into, passed, below := builder{&r.storeSet, r.storeSet.stores[0]}, slices.Min(r.reached), id(0)
	for height := 0; passed>>height > 0 && in.err == nil; height++ {
		count := in.id()
		in.require(count < 1<<tagShift)
		for n := id(0); n < count && in.err == nil; n++ {
			if height == 0 {
				t := tile(in.words(r.storeSet.planes() * tileSide))
				in.require(in.err != nil || codesAreAtMost(r.storeSet.players, tileSide, func(p int) []uint64 { return t.plane(p)[:] }))
				if in.err == nil {
					into.addTile(t, hashOf(t))
				}
				continue
			}
			children := [4]id{in.id(), in.id(), in.id(), in.id()}
			in.require(slices.Max(children[:]) <= below)
			if in.err == nil {
				into.addInner(height, children)
			}
		}
		for i := 0; passed>>height&1 != 0 && i < 8*(passed>>height-1)+4 && in.err == nil; i++ {
			r.settled[height] = append(r.settled[height], in.id())
			in.require(r.settled[height][i] <= count)
		}
		below = count
	}
}

// codesAreAtMost reports whether every cell of some planes is empty or a player's.
func codesAreAtMost(players, words int, plane func(int) []uint64) bool {
	above := make([]uint64, words) // the cells whose code, in the planes so far, is above that of players
	for p := range bits.Len(uint(players)) {
		for i, word := range plane(p) {
			if players>>p&1 != 0 {
				above[i] &= word
			} else {
				above[i] |= word
			}
		}
	}
	return slices.Max(above) == 0
}
