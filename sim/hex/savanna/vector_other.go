//go:build !amd64

package savanna

func growVectors(_, _, _, _ []Cell, _ []uint64, _ growthRules) (done, grass, lions int) {
	return 0, 0, 0
}

func prefetch([]Cell) {}
