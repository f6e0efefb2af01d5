package figure

import (
	"cmp"
	"math"
)

// RoundStep returns the first of … 0.5, 1, 2, 5, 10 … that is at least a positive number.
func RoundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, digit := range []float64{1, 2, 5} {
		if digit*power >= least {
			return digit * power
		}
	}
	return 10 * power
}

// Ticks returns the values to mark on an axis: the multiples of RoundStep(leastStep) from low to
// high. Each is the float nearest to its decimal, so it prints as 0.3 and not 0.30000000000000004.
func Ticks(low, high, leastStep float64) []float64 {
	if !(leastStep > 0) {
		return nil
	}
	const slack = 1e-6 // in steps, so that rounding drops no tick at either end
	step := RoundStep(leastStep)
	var ticks []float64
	for n := math.Ceil(low/step - slack); n <= high/step+slack; n++ {
		tick := n * step
		if step < 1 {
			tick = n / math.Round(1/step)
		}
		ticks = append(ticks, cmp.Or(tick, 0)) // never −0
	}
	return ticks
}
