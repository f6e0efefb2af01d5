package algebraic

import "math/big"

// Surd is the number (Whole + Times·√Radicand) / Denominator, in lowest terms. It is a fraction if Times is 0.
type Surd struct{ Whole, Times, Radicand, Denominator *big.Int }

// Surd returns the root near x of a minimal polynomial, if its degree is 1 or 2.
func (p Polynomial) Surd(x *big.Float) (Surd, bool) {
	if p.Degree() != 1 && p.Degree() != 2 {
		return Surd{}, false
	}
	s := Surd{new(big.Int).Neg(p[1]), new(big.Int), new(big.Int), new(big.Int).Set(p[0])}
	if p.Degree() == 1 {
		return s, true
	}
	s.Denominator.Lsh(p[0], 1)
	fourAC := new(big.Int).Mul(p[0], p[2])
	s.Radicand.Mul(p[1], p[1]).Sub(s.Radicand, fourAC.Lsh(fourAC, 2))
	middle := new(big.Float).SetPrec(x.Prec()).SetRat(new(big.Rat).SetFrac(s.Whole, s.Denominator))
	s.Times.SetInt64(int64(x.Cmp(middle)))
	s.takeOutSquares()
	common := new(big.Int).GCD(nil, nil, s.Whole, s.Times)
	common.GCD(nil, nil, common, s.Denominator)
	for _, n := range []*big.Int{s.Whole, s.Times, s.Denominator} {
		n.Quo(n, common)
	}
	return s, true
}

// takeOutSquares moves the squares of small numbers out of the root. Larger ones would need factoring.
func (s Surd) takeOutSquares() {
	const largest = 100_000
	var square, quotient, remainder big.Int
	for factor := int64(2); factor <= largest && square.SetInt64(factor*factor).Cmp(s.Radicand) <= 0; {
		quotient.QuoRem(s.Radicand, &square, &remainder)
		if remainder.Sign() != 0 {
			factor++
			continue
		}
		s.Radicand.Set(&quotient)
		s.Times.Mul(s.Times, big.NewInt(factor))
	}
}
