package engine

import (
	"math/bits"
	"slices"

	"truce/sim/internal/vector"
)

// band is the live part of some sets of cells, one bit a cell in spiral order.
// All planes have the same length.
type band struct {
	base    int64 // the number of words dropped from the front of each plane
	planes  [][]uint64
	scratch [128]uint64 // scratch space

	// used lists the words of each plane that are not zero, in a game with riders. Their rings are
	// nearly empty, so sliding moves only those. It is nil in other games.
	used [][]int64
}

const allBits = ^uint64(0)

// spareWords lets a shifted write spill past the last cell that it sets.
const spareWords = 2

// holds reports whether the band reaches up to a cell.
func (b *band) holds(cell int64) bool {
	return cell>>6+spareWords-b.base < int64(len(b.planes[0]))
}

// slide drops the cells before low and makes room up to end, with enough slack that sliding is rare.
func (b *band) slide(low, end int64) {
	dropped := low>>6 - b.base
	b.base += dropped
	needed := end>>6 + spareWords + 1 - b.base
	const large = 1 << 20 // words
	slack := min(needed, max(large, needed/4))
	for i, old := range b.planes {
		grown := int64(len(old)) < needed+slack/2
		if grown {
			b.planes[i] = newPlane(i, needed+slack)
		}
		switch {
		case b.used != nil:
			b.used[i] = moveWords(b.planes[i], old, b.used[i], dropped)
		case grown:
			copy(b.planes[i], old[dropped:])
		default:
			clear(old[copy(old, old[dropped:]):])
		}
	}
}

// makeSparse starts to list the words in use. From then on cells must be added with set.
func (b *band) makeSparse() {
	b.used = make([][]int64, len(b.planes))
	for i, plane := range b.planes {
		for w, word := range plane {
			if word != 0 {
				b.used[i] = append(b.used[i], int64(w))
			}
		}
	}
}

// moveWords moves the listed words down by a distance, and returns the new places of those that remain.
func moveWords(to, from []uint64, used []int64, distance int64) []int64 {
	slices.Sort(used)
	kept := used[:0]
	for _, w := range used {
		word := from[w]
		from[w] = 0
		if w >= distance {
			to[w-distance] = word
			kept = append(kept, w-distance)
		}
	}
	return kept
}

// newPlane starts each plane on a cache line of its own. Large allocations start on page
// boundaries, where the words of one cell in many planes would evict each other.
func newPlane(index int, words int64) []uint64 {
	stagger := int64(index) * 24
	return make([]uint64, stagger+words)[stagger:]
}

// from returns a plane's words, starting with the one that holds cell.
func (b *band) from(plane int, cell int64) []uint64 { return b.planes[plane][cell>>6-b.base:] }

func (b *band) set(plane int, cell int64) {
	w := cell>>6 - b.base
	if b.used != nil && b.planes[plane][w] == 0 {
		b.used[plane] = append(b.used[plane], w)
	}
	b.planes[plane][w] |= 1 << (cell & 63)
}

// firstClear returns the first cell, from the given one on, that is in none of the planes.
func (b *band) firstClear(planes []int, from int64) int64 {
	const near = 4 // words that are looked at one by one
	closed, w := uint64(1)<<(from&63)-1, from>>6-b.base
	for range near {
		for _, plane := range planes {
			closed |= b.planes[plane][w]
		}
		if closed != allBits {
			return (w+b.base)<<6 + int64(bits.TrailingZeros64(^closed))
		}
		closed, w = 0, w+1
	}
	for length := int64(16); ; w, length = w+length, min(2*length, int64(len(b.scratch))) {
		open := b.scratch[:min(length, int64(len(b.planes[0]))-w)]
		b.gatherClear(open, planes, (w+b.base)<<6)
		if i := vector.FirstSet(open); i < len(open) {
			return (w+b.base+int64(i))<<6 + int64(bits.TrailingZeros64(open[i]))
		}
	}
}

// gatherClear fills dst with the cells that are in none of the planes, starting with the word
// that holds from.
func (b *band) gatherClear(dst []uint64, planes []int, from int64) {
	// With an odd number of planes the first is paired with itself.
	rest, at := 2-len(planes)%2, from>>6-b.base
	vector.Neither(dst, b.planes[planes[0]][at:], b.planes[planes[rest-1]][at:])
	for i := rest; i < len(planes); i += 2 {
		vector.RemoveBoth(dst, b.planes[planes[i]][at:], b.planes[planes[i+1]][at:])
	}
}

// add puts cells into a plane. Bit 0 of words[0] stands for the cell first, which may lie
// before the band so long as all the set bits lie within it.
func (b *band) add(plane int, first int64, words []uint64) {
	if first>>6 < b.base {
		b.planes[plane][0] |= words[0] >> (64 - first&63)
		first, words = first+64, words[1:]
	}
	vector.OrShifted(b.from(plane, first), words, uint(first&63))
}
