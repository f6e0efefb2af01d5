package savanna

import "truce/sim/internal/vector"

// renewVectors does as much of renewRow as comes in eights.
func renewVectors(dst, above, here, below []Cell, animals []uint64, wx weather) (done, grass, lions int) {
	if done = len(dst) &^ 7; done == 0 || !vector.Enabled {
		return 0, 0, 0
	}
	_, _, _, _ = above[done+1], here[done+1], below[done+1], animals[(done-1)/64]
	grass, lions = renewAVX2(&dst[0], &above[0], &here[0], &below[0], &animals[0], done, &constants{
		wx.key, wx.growth, wx.linger, 0x00ff00ff, 0x85ebca6b, 0xc2b2ae35, 0xffff &^ uint32(acted), uint32(grassBits), scentPerTick, 8,
	})
	return done, grass, lions
}

// constants are the words that renewAVX2 copies into all lanes.
type constants struct {
	key, growth, linger, evenBytes, scrambleA, scrambleB, kept, grass, musk, lanes uint32
}

//go:noescape
func renewAVX2(dst, above, here, below *Cell, animals *uint64, n int, c *constants) (grass, lions int)

// prefetch asks for some cells to be brought into the cache, without waiting for them.
//
//go:noescape
func prefetch(cells []Cell)
