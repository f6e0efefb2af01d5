//go:build !amd64

package savanna

func renewVectors(_, _, _, _ []Cell, _ []uint64, _ weather) (done, grass, lions int) { return 0, 0, 0 }

func prefetch([]Cell) {}
