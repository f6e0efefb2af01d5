package vector

// n counts words, and is at least 4. For count and leadingZeros it is a multiple of 4.

//go:noescape
func neither(dst, a, b *uint64, n int)

//go:noescape
func removeBoth(dst, a, b *uint64, n int)

//go:noescape
func orDifference(dst, a, b *uint64, n int)

//go:noescape
func orShifted(dst, a, b *uint64, n int, shift uint)

//go:noescape
func count(words *uint64, n int) int

// leadingZeros returns how many words there are before the first four that are not all zero.
//
//go:noescape
func leadingZeros(words *uint64, n int) int
