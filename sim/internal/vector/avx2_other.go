//go:build !amd64

package vector

// Enabled is false here, so nothing calls these.
var (
	neither, removeBoth, orDifference func(dst, a, b *uint64, n int)
	orShifted                         func(dst, a, b *uint64, n int, shift uint)
	count, leadingZeros               func(words *uint64, n int) int
)
