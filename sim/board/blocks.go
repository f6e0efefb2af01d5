package board

import (
	"unsafe"

	"truce/gpu"
	"truce/sim/grid"
)

// Blocks returns the board as a gpu.Painter reads it, for the pixels of grid.Lattice(step).
func (b *Board) Blocks(step float64) gpu.Blocks {
	level := b.level(grid.Lattice(step))
	height, shift := patchShape(level)
	return gpu.Blocks{
		Level: level, NodeShift: shift, Edge: b.edge(level),
		Node: func(col, row int) gpu.NodeID {
			n := b.tree.node(height, col, row)
			if n == 0 {
				return gpu.NodeID{}
			}
			// The store's serial number, and not its address, so that a cache does not keep it alive.
			s, _ := b.tree.find(n)
			return gpu.NodeID{s.serial, uint64(height)<<32 | uint64(n)}
		},
		AppendNode: func(words []uint32, n gpu.NodeID) []uint32 { return b.appendNode(words, height, id(n[1])) },
	}
}

func (b *Board) appendNode(words []uint32, height int, n id) []uint32 {
	if height == 0 {
		return appendMemory(words, b.tree.tileOf(n))
	}
	present := len(words)
	words = append(words, 0)
	l, summary := b.tree.summaryOf(height, n)
	for player, at := range summary {
		words[present] |= 1 << player
		if height == summaryHeight {
			words = appendMemory(words, l.counts.At(at))
		} else {
			words = appendMemory(words, l.shares.At(at))
		}
	}
	return words
}

// appendMemory appends numbers as they lie in memory, which is how a device reads them.
func appendMemory[N uint8 | uint16 | uint64](words []uint32, numbers []N) []uint32 {
	return append(words, unsafe.Slice((*uint32)(unsafe.Pointer(&numbers[0])), len(numbers)*int(unsafe.Sizeof(numbers[0]))/4)...)
}
