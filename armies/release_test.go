package armies_test

import (
	"math/big"

	"truce/armies"
)

// Number and Point are aliases, whose methods scripts/api cannot compare with the release's. This
// file stops compiling if one of those changes.
var (
	_ interface {
		Add(armies.Number) armies.Number
		Sub(armies.Number) armies.Number
		Mul(armies.Number) armies.Number
		Div(armies.Number) armies.Number
		Cmp(armies.Number) int
		Sign() int
		Float() float64
		Rat() *big.Rat
		String() string
	} = armies.Number{}
	_ interface {
		Add(armies.Point) armies.Point
		Sub(armies.Point) armies.Point
		Equal(armies.Point) bool
		String() string
	} = armies.Point{}
	_ = struct{ X, Y armies.Number }(armies.Point{})
)
