package engine

import "math/bits"

// The loops over whole words, in which a batch spends its time.

const allBits = ^uint64(0)

// neither sets dst to the bits that are clear in both a and b.
func neither(dst, a, b []uint64) {
	a, b = a[:len(dst)], b[:len(dst)]
	for i := range dst {
		dst[i] = ^(a[i] | b[i])
	}
}

// removeBoth clears in dst the bits of a and those of b.
func removeBoth(dst, a, b []uint64) {
	a, b = a[:len(dst)], b[:len(dst)]
	for i := range dst {
		dst[i] &^= a[i] | b[i]
	}
}

// orShifted sets in dst the bits of src, moved up by shift, which is below 64.
// dst must be a word longer than src.
func orShifted(dst, src []uint64, shift uint) {
	// A rotation puts every bit at its place in its own word or the next, in one instruction.
	stays := allBits << shift
	var carry uint64
	dst = dst[:len(src)+1]
	for i, word := range src {
		rotated := bits.RotateLeft64(word, int(shift))
		dst[i] |= rotated&stays | carry
		carry = rotated &^ stays
	}
	dst[len(src)] |= carry
}

func countBits(words []uint64) int64 {
	n := 0
	for _, word := range words {
		n += bits.OnesCount64(word)
	}
	return int64(n)
}

// dropLast clears the highest n set bits, and returns the words up to the last one that is not
// zero. At least one bit must remain.
func dropLast(words []uint64, n int64) []uint64 {
	for w := len(words) - 1; ; w-- {
		inWord := int64(bits.OnesCount64(words[w]))
		if inWord <= n {
			n -= inWord
			continue
		}
		dropped := words[w]
		for range inWord - n {
			dropped &= dropped - 1
		}
		words[w] ^= dropped
		return words[:w+1]
	}
}
