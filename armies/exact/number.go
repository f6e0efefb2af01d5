// Package exact is plane geometry in fractions, with no rounding anywhere.
package exact

import (
	"cmp"
	"math"
	"math/big"
)

// Number is an immutable fraction. The zero Number is 0. Compare Numbers with Cmp, not ==.
type Number struct {
	_       [0]func() // forbids ==
	rat     *big.Rat
	nearest float64 // rounding keeps order, so this settles most comparisons
}

var (
	zeroRat big.Rat
	one     = Ratio(1, 1)
	two     = Ratio(2, 1)
)

// Ratio returns numerator/denominator.
func Ratio(numerator, denominator int64) Number { return fromRat(big.NewRat(numerator, denominator)) }

// Round returns the multiple of 1/denominator that is nearest to x.
func Round(x float64, denominator int64) Number {
	return Ratio(int64(math.Round(x*float64(denominator))), denominator)
}

// fromRat returns the Number that keeps r, which the caller must not change afterwards.
func fromRat(r *big.Rat) Number {
	const floatBits = 53
	if r.Num().BitLen() <= floatBits && r.Denom().BitLen() <= floatBits {
		return Number{rat: r, nearest: float64(r.Num().Int64()) / float64(r.Denom().Int64())}
	}
	nearest, _ := r.Float64()
	return Number{rat: r, nearest: nearest}
}

// readOnly returns a's own value, not a copy.
func (a Number) readOnly() *big.Rat { return cmp.Or(a.rat, &zeroRat) }

// Rat returns a copy of a.
func (a Number) Rat() *big.Rat { return new(big.Rat).Set(a.readOnly()) }

// Float returns the float64 nearest to a.
func (a Number) Float() float64 { return a.nearest }

// String returns a in lowest terms, as in "7/48" or "1".
func (a Number) String() string { return a.readOnly().RatString() }

// Add returns a + b.
func (a Number) Add(b Number) Number { return fromRat(new(big.Rat).Add(a.readOnly(), b.readOnly())) }

// Sub returns a − b.
func (a Number) Sub(b Number) Number { return fromRat(new(big.Rat).Sub(a.readOnly(), b.readOnly())) }

// Mul returns a × b.
func (a Number) Mul(b Number) Number { return fromRat(new(big.Rat).Mul(a.readOnly(), b.readOnly())) }

// Div returns a / b, and panics if b is 0.
func (a Number) Div(b Number) Number { return fromRat(new(big.Rat).Quo(a.readOnly(), b.readOnly())) }

// Sign returns −1, 0 or 1.
func (a Number) Sign() int { return a.readOnly().Sign() }

// Cmp returns the sign of a − b.
func (a Number) Cmp(b Number) int {
	if a.nearest != b.nearest {
		return cmp.Compare(a.nearest, b.nearest)
	}
	if x, y := a.readOnly(), b.readOnly(); x.Num().Cmp(y.Num()) != 0 || x.Denom().Cmp(y.Denom()) != 0 {
		return x.Cmp(y)
	}
	return 0
}

// Min returns the lesser of two numbers.
func Min(a, b Number) Number {
	if b.Cmp(a) < 0 {
		return b
	}
	return a
}

// Max returns the greater of two numbers.
func Max(a, b Number) Number {
	if b.Cmp(a) > 0 {
		return b
	}
	return a
}

// Mean returns the number halfway between two.
func Mean(a, b Number) Number { return a.Add(b).Div(two) }

// Equal reports whether two numbers are the same.
func Equal(a, b Number) bool { return a.Cmp(b) == 0 }
