package board

import (
	"cmp"
	"math/bits"
	"slices"
	"sync"

	"truce/internal/memory"
	"truce/sim"
	"truce/sim/grid"
	"truce/sim/internal/paged"
	"truce/sim/internal/vector"
)

// recorder builds boards from the pieces that an engine reports. The tile rings that all players have
// left are cut into tiles and summarized on another goroutine, while the game plays on.
type recorder struct {
	shape   grid.Shape
	riders  bool
	slots   []uint64 // scratch space
	counts  []ringCounts
	reached []int       // the tile ring of each player's latest piece
	pending []*tileRing // the rim: the tile rings from the lowest of those on
	latest  *Board      // nil if there have been moves since

	storeSet storeSet
	pool     *paged.Pool
	rimLimit int64 // the size in bytes at which the rim's store is replaced, since most of it is then unused

	// While settling is not done, only its goroutine may touch these and the store of settled nodes.
	settling sync.WaitGroup
	settled  settledRings
	spare    *tileRing
}

func newRecorder(s sim.Scenario) *recorder {
	players := len(s.Players)
	r := &recorder{counts: make([]ringCounts, players), reached: make([]int, players), storeSet: storeSet{players: players}, pool: &paged.Pool{}}
	r.shape = grid.Shape(s.Board)
	r.riders = slices.ContainsFunc(s.Players, func(p sim.Player) bool { return p.Piece.Rides() != nil })
	r.storeSet.stores[0] = newStore(settledTag, r.storeSet.planes(), r.pool)
	r.pending = []*tileRing{r.newTileRing(0)}
	return r
}

// setBudget fits the settled part of the board into its share of a budget. The rest of it goes to the disk.
func (r *recorder) setBudget(budget memory.Budget) {
	const bytesPerKnownNode, maxKnown = 8192, 1 << 18
	r.settling.Wait()
	r.pool.SetLimit(int64(budget / 4))
	known := min(int(budget/bytesPerKnownNode)+1, maxKnown)
	r.storeSet.stores[0].knownTiles.limit, r.storeSet.stores[0].knownInner.limit = known, known
}

// liveBytes returns the size of the part of the board that cannot go to the disk.
func (r *recorder) liveBytes() int64 {
	cells := tileRingStart(r.pending[0].index+len(r.pending)) - tileRingStart(r.pending[0].index)
	return cells / 8 * int64(r.storeSet.planes())
}

// record is a sim.Observer.
func (r *recorder) record(player int, first int64, words []uint64) {
	r.latest = nil
	if r.shape != grid.Square {
		first, words = r.inSlots(first, words)
	}
	r.counts[player].add(first, words)
	for len(words) > 0 {
		if first >= tileRingStart(r.reached[player]+1) {
			r.enter(player, tileRingOf(first))
		}
		b := r.pending[r.reached[player]-r.pending[0].index]
		n := min(int64(len(words)), (tileRingStart(b.index+1)-first)/64)
		b.add(player, first, words[:n])
		first, words = first+64*n, words[n:]
	}
}

// inSlots moves some pieces to their slots. They lie on one side of a ring, so all go equally far.
func (r *recorder) inSlots(first int64, words []uint64) (int64, []uint64) {
	skipped := vector.FirstSet(words)
	first, words = first+64*int64(skipped), words[skipped:]
	cell := first + int64(bits.TrailingZeros64(words[0]))
	first += r.shape.SlotOf(cell) - cell
	r.slots = slices.Grow(r.slots[:0], len(words)+1)[:len(words)+1]
	clear(r.slots)
	vector.OrShifted(r.slots, words, uint(first&63))
	words = r.slots
	if words[len(words)-1] == 0 {
		words = words[:len(words)-1]
	}
	return first &^ 63, words
}

// enter moves a player on to a tile ring, and settles the tile rings that all players have then left.
func (r *recorder) enter(player, index int) {
	r.reached[player] = index
	for next := r.pending[0].index + len(r.pending); next <= index; next++ {
		r.pending = append(r.pending, r.newTileRing(next))
	}
	for r.pending[0].index < slices.Min(r.reached) {
		b := r.pending[0]
		r.pending = slices.Delete(r.pending, 0, 1)
		r.settling.Wait()
		r.settling.Go(func() {
			into := builder{&r.storeSet, r.storeSet.stores[0]}
			r.settled.add(into, b.toTiles(into))
			b.clear()
			r.spare = b
		})
	}
}

func (r *recorder) newTileRing(index int) *tileRing {
	r.settling.Wait()
	b := cmp.Or(r.spare, &tileRing{planes: make([][]uint64, r.storeSet.planes())})
	r.spare = nil
	b.reuse(index)
	return b
}

// board returns the board as it stands. The cost is that of the rim.
func (r *recorder) board(standings []sim.Standing) *Board {
	if r.latest != nil {
		return r.latest
	}
	r.settling.Wait()
	// The rim keeps its store for a while, so that what has not changed keeps its identity.
	fresh := r.storeSet.stores[1] == nil || r.storeSet.stores[1].bytes() > r.rimLimit
	if fresh {
		r.storeSet.stores[1] = newStore(rimTag, r.storeSet.planes(), &paged.Pool{})
	}
	into, rings := builder{&r.storeSet, r.storeSet.stores[1]}, make([]nodeRing, len(r.pending))
	for i, b := range r.pending {
		if b.nodes == nil || fresh {
			b.nodes = b.toTiles(into)
		}
		rings[i] = b.nodes
	}
	r.latest = &Board{shape: r.shape, riders: r.riders, standings: standings, tree: r.settled.treeWith(into, rings), counts: slices.Clone(r.counts), pool: r.pool}
	if fresh {
		r.rimLimit = into.store.bytes()*3/2 + 1<<20
	}
	return r.latest
}
