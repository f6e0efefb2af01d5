// Package algebraic recognizes a number, given to many digits, as the root of a polynomial with whole
// coefficients.
//
// The polynomial is found as a short vector of a lattice (lattice.go). The search sees only half of
// the digits, and a find counts only if it holds to all of them. That is overwhelming evidence, but
// it is no proof.
package algebraic

import (
	"context"
	"math/big"
	"math/bits"
	"slices"
)

// Polynomial is whole coefficients, from the highest power down.
type Polynomial []*big.Int

// Degree returns the highest power.
func (p Polynomial) Degree() int { return len(p) - 1 }

// heightBits returns the length of the longest coefficient.
func (p Polynomial) heightBits() (longest int) {
	for _, c := range p {
		longest = max(longest, c.BitLen())
	}
	return longest
}

// VanishesAt reports whether x is a root, as far as the bits of its precision tell. They must all be
// right, and x must be between −2 and 2.
func (p Polynomial) VanishesAt(x *big.Float) bool {
	value := new(big.Float).SetPrec(x.Prec() + 64)
	for _, c := range p {
		value.Mul(value, x).Add(value, new(big.Float).SetInt(c))
	}
	slopeBits := p.heightBits() + p.Degree() + 2*bits.Len(uint(len(p)))
	return value.Sign() == 0 || value.MantExp(nil) < slopeBits+4-int(x.Prec())
}

// normalized drops zeros at both ends, which leaves the roots other than 0, and makes the first
// coefficient positive.
func (p Polynomial) normalized() Polynomial {
	p = p[slices.IndexFunc(p, func(c *big.Int) bool { return c.Sign() != 0 }):]
	for len(p) > 2 && p[len(p)-1].Sign() == 0 {
		p = p[:len(p)-1]
	}
	sign := big.NewInt(int64(p[0].Sign()))
	for _, c := range p {
		c.Mul(c, sign)
	}
	return p
}

// Limits says which polynomials to look among.
type Limits struct {
	Degree     int
	HeightBits int // the length of a coefficient
}

// searchBits is how many bits of a number the search uses.
func (l Limits) searchBits() int { return (l.Degree+1)*(l.HeightBits+16) + l.HeightBits + 64 }

// Precision returns how many bits of a number Minimal needs.
func (l Limits) Precision() int { return 2 * l.searchBits() }

// Within returns the limits with a height that is low enough for a precision. It may be 0 or less.
func (l Limits) Within(precision int) Limits {
	for l.Precision() > precision && l.HeightBits > 0 {
		l.HeightBits--
	}
	return l
}

// Minimal returns the polynomial of the least degree that has x as a root. If there is none within
// the limits, it returns nil and the limits that it has ruled out. x must be between −2 and 2, and be
// right to all the bits of its precision, which must be at least l.Precision().
func Minimal(ctx context.Context, x *big.Float, l Limits, progress func(done float64)) (Polynomial, Limits, error) {
	quiet := func(float64) {}
	var found relations
	var err error
	// Low degrees first, since the time grows as about the fifth power of the degree.
	for halvings := bits.Len(uint(l.Degree)) - 1; halvings >= 0 && found.count == 0 && err == nil; halvings-- {
		show := quiet
		if halvings == 0 {
			show = progress
		}
		found, err = findRelations(ctx, x, Limits{l.Degree >> halvings, l.HeightBits}, show)
	}
	if found.count == 0 {
		return nil, found.ruledOut, err
	}
	// What was found may be a multiple of the minimal polynomial. A factor's coefficients are longer
	// by at most a bit for each degree (Mignotte's bound).
	for {
		p := found.lowest
		lower := Limits{min(p.Degree()-1, found.mostDegree), p.heightBits() + p.Degree() + 8}.Within(int(x.Prec()))
		if lower.Degree == 0 {
			return p, Limits{}, nil
		}
		found, err = findRelations(ctx, x, lower, quiet)
		if err != nil {
			return nil, Limits{}, err
		} else if found.count == 0 {
			return p, Limits{}, nil
		}
	}
}
