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
	// colors is the order of the phases. Any fixed order would favor one direction, so it starts
	// and strides at random. The six strides are the six turns of the grid.
	colors [Phases]int
}

// Phases is the number of phases in a tick.
const Phases = 7

// randomForTick derives them from the seed and the tick alone.
func randomForTick(seed uint64, tick int64) tickRandom {
	key := uint32(0)
	for _, part := range []uint64{seed, seed >> 32, uint64(tick), uint64(tick) >> 32} {
		key = Scramble(key + uint32(part) + 0x9e3779b9)
	}
	d, order := tickRandom{animalKey: Scramble(key + 1), grassKey: Scramble(key + 2)}, int(Scramble(key+3)%42)
	for phase := range d.colors {
		d.colors[phase] = (order + phase*(1+order/Phases)) % Phases
	}
	return d
}

// PhaseColors returns the color of hex.Seven whose animals act in each phase of a tick.
func PhaseColors(seed uint64, tick int64) [Phases]int { return randomForTick(seed, tick).colors }
