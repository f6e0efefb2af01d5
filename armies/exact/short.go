package exact

import (
	"math/big"
	"math/bits"
)

// short is a fraction in lowest terms that fits in machine words. Most of a layout's numbers do,
// and big.Rat spends far longer on allocating and reducing them than on the arithmetic.
type short struct{ numerator, denominator int64 }

// shortBits is the length of the longest numerator and denominator.
const shortBits = 62

// bothShort returns a and b as short fractions, if both are.
func bothShort(a, b Number) (x, y short, ok bool) {
	x, y = a.short, b.short
	x.denominator, y.denominator = max(x.denominator, 1), max(y.denominator, 1) // the zero Number has none
	return x, y, a.long == nil && b.long == nil
}

func (x short) number() Number {
	const floatBits = 53
	if bits.Len64(magnitude(x.numerator)|uint64(x.denominator)) <= floatBits {
		return Number{short: x, nearest: float64(x.numerator) / float64(x.denominator)}
	}
	nearest, _ := x.rat().Float64()
	return Number{short: x, nearest: nearest}
}

func (x short) rat() *big.Rat {
	r := new(big.Rat).SetInt64(x.numerator)
	r.Denom().SetInt64(max(x.denominator, 1)) // SetFrac64 would reduce it again
	return r
}

// add returns x + sign·y, unless that could overflow.
func (x short) add(y short, sign int64) (sum short, ok bool) {
	shared := gcd(x.denominator, y.denominator)
	onlyX, onlyY := x.denominator/shared, y.denominator/shared
	if !productFits(x.numerator, onlyY) || !productFits(y.numerator, onlyX) || !productFits(y.denominator, onlyX) {
		return short{}, false
	}
	numerator := x.numerator*onlyY + sign*y.numerator*onlyX
	canceled := gcd(numerator, shared)
	return short{numerator / canceled, y.denominator / canceled * onlyX}, true
}

// mul returns x × y, unless that could overflow.
func (x short) mul(y short) (product short, ok bool) {
	if !productFits(x.numerator, y.numerator) || !productFits(x.denominator, y.denominator) {
		return short{}, false
	}
	return reduced(x.numerator*y.numerator, x.denominator*y.denominator), true
}

// reduced needs a positive denominator.
func reduced(numerator, denominator int64) short {
	canceled := gcd(numerator, denominator)
	return short{numerator / canceled, denominator / canceled}
}

// productFits leaves room for the sum of two such products.
func productFits(a, b int64) bool {
	return bits.Len64(magnitude(a))+bits.Len64(magnitude(b)) < shortBits
}

func magnitude(a int64) uint64 { return uint64(max(a, -a)) }

// gcd is Stein's binary algorithm, which avoids slow divisions. The second number must be positive.
func gcd(first, second int64) int64 {
	a, b := magnitude(first), uint64(second)
	twos := bits.TrailingZeros64(a | b)
	b >>= bits.TrailingZeros64(b)
	for a != 0 && b != 1 {
		a >>= bits.TrailingZeros64(a)
		a, b = max(a, b)-min(a, b), min(a, b)
	}
	return int64(b << twos)
}
