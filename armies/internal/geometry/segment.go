// This file answers questions about segments in floating point where the rounding error cannot
// change the answer, and otherwise in whole numbers.

package geometry

import (
	"math"
	"math/big"

	"truce/armies/exact"
)

// triple is homogeneous coordinates: the point (x/w, y/w), or the line a·x + b·y + c = 0. They need
// no division, and so no reducing, which is most of what arithmetic in fractions costs.
type triple [3]*big.Int

// cross returns the line through two points, or the point on two lines.
func cross(p, q triple) (r triple) {
	var subtracted big.Int
	for i := range r {
		j, k := (i+1)%3, (i+2)%3
		r[i] = new(big.Int).Mul(p[j], q[k])
		r[i].Sub(r[i], subtracted.Mul(p[k], q[j]))
	}
	return r
}

// vertex is a point whose coordinates are between −4 and 4, as roundingBound assumes.
type vertex struct {
	x, y  float64
	exact triple // with w above 0
}

func newVertex(p exact.Point) vertex {
	x, y := p.X.Rat(), p.Y.Rat()
	return vertex{p.X.Float(), p.Y.Float(), triple{
		new(big.Int).Mul(x.Num(), y.Denom()), new(big.Int).Mul(y.Num(), x.Denom()), new(big.Int).Mul(x.Denom(), y.Denom()),
	}}
}

// segment is a directed edge, and the line that it lies on.
type segment struct {
	from, to *vertex
	line     triple
	// Positions on the line are given by one coordinate, with a sign that makes them rise along it.
	axis int // 0 for x, and 1 for y
	sign int
}

func newSegment(from, to *vertex) segment {
	s := segment{from: from, to: to, line: cross(from.exact, to.exact)}
	if s.line[0].CmpAbs(s.line[1]) > 0 {
		s.axis = 1
	}
	s.sign = s.run().Sign()
	return s
}

// run returns the change of the segment's axis along it, times the w of both its ends.
func (s *segment) run() *big.Int {
	if s.axis == 0 {
		return s.line[1]
	}
	return new(big.Int).Neg(s.line[0])
}

// along returns the rounded position of a vertex on the line. Rounding keeps positions in order.
func (s *segment) along(v *vertex) float64 {
	return float64(s.sign) * [...]float64{v.x, v.y}[s.axis]
}

// leftOf returns twice the signed area of the triangle from the segment to a vertex, to within roundingBound.
func (s *segment) leftOf(v *vertex) float64 {
	return (s.to.x-s.from.x)*(v.y-s.from.y) - (s.to.y-s.from.y)*(v.x-s.from.x)
}

// side returns 1 if a vertex is left of the line, −1 if it is right of it, and 0 if it is on it.
func (s *segment) side(v *vertex) int {
	switch rough := s.leftOf(v); {
	case rough > roundingBound:
		return 1
	case rough < -roundingBound:
		return -1
	case v == s.from || v == s.to:
		return 0
	}
	var sum, product big.Int
	for i := range s.line {
		sum.Add(&sum, product.Mul(s.line[i], v.exact[i]))
	}
	return sum.Sign()
}

// position is where another segment meets a line.
type position struct {
	low, high float64 // bounds, as segment.along gives them
	on, other *segment
	known     *fraction // filled in when it is first needed
}

// fraction is a number that is not reduced. Its denominator is above 0.
type fraction struct{ numerator, denominator *big.Int }

// meet returns the position of another segment, given the sides of its ends, which must differ.
// Segments that end at the same point of the line get the same bounds.
func (s *segment) meet(other *segment, fromSide, toSide int) position {
	from, to := s.along(other.from), s.along(other.to)
	if fromSide == 0 {
		return position{from, from, s, other, &fraction{}}
	} else if toSide == 0 {
		return position{to, to, s, other, &fraction{}}
	}
	before, after := math.Abs(s.leftOf(other.from)), math.Abs(s.leftOf(other.to))
	share, doubt := 0.5, 0.5
	if before+after > roundingBound {
		share, doubt = before/(before+after), roundingBound/(before+after)
	}
	at, margin := from+share*(to-from), doubt*math.Abs(to-from)+roundingBound
	return position{at - margin, at + margin, s, other, &fraction{}}
}

// exactly returns the coordinate of the position on its line's axis.
func (p position) exactly() fraction {
	if p.known.numerator == nil {
		point := cross(p.on.line, p.other.line)
		numerator, denominator := point[p.on.axis], point[2]
		if denominator.Sign() < 0 {
			numerator.Neg(numerator)
			denominator.Neg(denominator)
		}
		*p.known = fraction{numerator, denominator}
	}
	return *p.known
}

// compare orders two positions on one line.
func (p position) compare(q position) int {
	switch {
	case p.high < q.low:
		return -1
	case p.low > q.high:
		return 1
	}
	a, b := p.exactly(), q.exactly()
	return p.on.sign * new(big.Int).Mul(a.numerator, b.denominator).Cmp(new(big.Int).Mul(b.numerator, a.denominator))
}

// sweptArea returns a multiple of the signed area that a ray from the origin sweeps as its end goes
// along the line to the position, from where the line's axis is 0.
func (p position) sweptArea(times int) exact.Number {
	at := p.exactly()
	numerator, denominator := big.NewInt(int64(times)), big.NewInt(2)
	numerator.Mul(numerator, at.numerator).Mul(numerator, p.on.line[2])
	denominator.Mul(denominator, at.denominator).Mul(denominator, p.on.run())
	return exact.FromRat(new(big.Rat).SetFrac(numerator, denominator))
}
