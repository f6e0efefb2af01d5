// This file is the floating-point geometry of one camp.

package plan

// The directions, in the order of package exact.
const (
	columns = iota // x
	rows           // y
	falling        // x + y
	rising         // x − y
	directions
)

type span struct{ low, high float64 }

// octagon is the points whose line of each direction is in that direction's span.
type octagon [directions]span

var square = octagon{{0, 1}, {0, 1}, {0, 2}, {-1, 1}}

func linesThrough(x, y float64) [directions]float64 { return [...]float64{x, y, x + y, x - y} }

// shape is an octagon seen as the least box around it, with a right triangle cut off each corner.
//
//	nw ___ ne      area = width × height − (nw² + ne² + sw² + se²) / 2
//	  /   \
//	  \___/        Moving a side outward gains area at the rate of that side's
//	sw     se      length, or of its triangle's leg if it is a diagonal.
type shape struct {
	x, y           span
	nw, ne, sw, se float64
}

// cut sets the shape to an octagon's, and reports whether that has any area.
func (s *shape) cut(x, y, sum, difference span) bool {
	s.x.low = max(x.low, sum.low-y.high, difference.low+y.low, (sum.low+difference.low)/2)
	s.x.high = min(x.high, sum.high-y.low, difference.high+y.high, (sum.high+difference.high)/2)
	if s.x.low >= s.x.high {
		return false
	}
	s.y.low = max(y.low, sum.low-x.high, x.low-difference.high, (sum.low-difference.high)/2)
	s.y.high = min(y.high, sum.high-x.low, x.high-difference.low, (sum.high-difference.low)/2)
	s.nw, s.ne = max(0, difference.low-s.x.low+s.y.high), max(0, s.x.high+s.y.high-sum.high)
	s.sw, s.se = max(0, sum.low-s.x.low-s.y.low), max(0, s.x.high-s.y.low-difference.high)
	return true
}

func (s *shape) width() float64  { return s.x.high - s.x.low }
func (s *shape) height() float64 { return s.y.high - s.y.low }

func (s *shape) area() float64 {
	return s.width()*s.height() - (s.nw*s.nw+s.ne*s.ne+s.sw*s.sw+s.se*s.se)/2
}

// bounds returns the least octagon that has the shape.
func (s *shape) bounds() octagon {
	return octagon{
		s.x, s.y,
		{s.x.low + s.y.low + s.sw, s.x.high + s.y.high - s.ne},
		{s.x.low - s.y.high + s.nw, s.x.high - s.y.low - s.se},
	}
}
