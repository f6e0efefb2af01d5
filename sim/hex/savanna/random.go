package savanna

// Scramble is a hash in which each bit of the result depends on all bits of x. The multipliers are
// those of Austin Appleby's MurmurHash3.
func Scramble(x uint32) uint32 {
	x = (x ^ x>>16) * 0x85ebca6b
	x = (x ^ x>>13) * 0xc2b2ae35
	return x ^ x>>16
}

// tickRandom is the random numbers of one tick. A cell's own is Scramble(key + its number in row order).
type tickRandom struct {
	animalKey, grassKey uint32
	order               uint32 // chooses the order of the phases
}

// randomForTick derives them from the seed and the tick alone.
func randomForTick(seed uint64, tick int64) tickRandom {
	key := uint32(0)
	for _, part := range []uint64{seed, seed >> 32, uint64(tick), uint64(tick) >> 32} {
		key = Scramble(key + uint32(part) + 0x9e3779b9)
	}
	return tickRandom{animalKey: Scramble(key + 1), grassKey: Scramble(key + 2), order: Scramble(key + 3)}
}
