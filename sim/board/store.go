package board

import (
	"sync/atomic"
	"unsafe"

	"github.com/zeebo/xxh3"

	"truce/sim/internal/paged"
	"truce/sim/internal/vector"
)

// maxHeight is beyond the height of any board within the limits.
const maxHeight = 26

// store holds nodes, which never change. One goroutine at a time may add to it, while any read.
type store struct {
	tag    id
	serial uint64
	tiles  *paged.List[uint64] // planes: bit i of each cell's code is in plane i
	layers [maxHeight]layer    // from height 1

	knownTiles recentNodes[xxh3.Uint128]
	knownInner recentNodes[innerKey]
}

// layer is the nodes of one height.
type layer struct {
	inner  *paged.List[id] // as the constants below say
	counts *paged.List[uint8]
	shares *paged.List[uint16]
}

// An inner node is its four children, and then its summary.
const (
	presentAt  = 4 // the players that have blocks in it
	blocksAt   = 5 // where the first one's are in their list; the others' follow
	innerWidth = 6
)

type innerKey struct {
	height   int32
	children [4]id
}

var serials atomic.Uint64

func newStore(tag id, planes int, pool *paged.Pool) *store {
	s := &store{tag: tag, serial: serials.Add(1), tiles: paged.NewList[uint64](pool, planes*tileSide)}
	for height := range s.layers {
		s.layers[height] = layer{paged.NewList[id](pool, innerWidth), paged.NewList[uint8](pool, len(blocks[uint8]{})), paged.NewList[uint16](pool, len(blocks[uint16]{}))}
	}
	return s
}

func (s *store) bytes() int64 {
	bytes := s.tiles.Bytes()
	for _, l := range s.layers {
		bytes += l.inner.Bytes() + l.counts.Bytes() + l.shares.Bytes()
	}
	return bytes
}

// recentNodes finds an equal node among those made lately. It forgets older ones, since a chaotic
// board would otherwise fill memory with its index.
type recentNodes[Key xxh3.Uint128 | innerKey] struct {
	young, old map[Key]id
	limit      int // in each; 0 for no limit
}

func (r *recentNodes[Key]) find(key Key) id {
	n := r.young[key]
	if n == 0 && r.old[key] != 0 {
		n = r.old[key]
		r.keep(key, n)
	}
	return n
}

func (r *recentNodes[Key]) keep(key Key, n id) {
	if r.young == nil || r.limit > 0 && len(r.young) >= r.limit {
		r.young, r.old = map[Key]id{}, r.young
	}
	r.young[key] = n
}

func hashOf(t tile) xxh3.Uint128 {
	return xxh3.Hash128(unsafe.Slice((*byte)(unsafe.Pointer(&t[0])), 8*len(t)))
}

// builder adds nodes to one of a storeSet's stores.
type builder struct {
	*storeSet
	store *store
}

// tile returns the node for a tile, which it does not keep. Equal hashes of 128 bits are taken for
// equal tiles: to compare them, the older might have to be fetched from the disk.
func (b builder) tile(t tile) id {
	if vector.FirstSet(t) == len(t) {
		return 0
	}
	hash := hashOf(t)
	if known := b.store.knownTiles.find(hash); known != 0 {
		return known
	}
	return b.addTile(t, hash)
}

func (b builder) addTile(t tile, hash xxh3.Uint128) id {
	index, record := b.store.tiles.Add()
	copy(record, t)
	n := b.store.tag | id(index+1)
	b.store.knownTiles.keep(hash, n)
	return n
}

// join returns the node at a height with the given children.
func (b builder) join(height int, children [4]id) id {
	if children == [4]id{} {
		return 0
	}
	if known := b.store.knownInner.find(innerKey{int32(height), children}); known != 0 {
		return known
	}
	return b.addInner(height, children)
}

func (b builder) addInner(height int, children [4]id) id {
	present, first := b.summarize(height, children)
	index, record := b.store.layers[height].inner.Add()
	copy(record, children[:])
	record[presentAt], record[blocksAt] = id(present), id(first)
	n := b.store.tag | id(index+1)
	b.store.knownInner.keep(innerKey{int32(height), children}, n)
	return n
}
