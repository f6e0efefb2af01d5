package widgets

import (
	"math"
	"math/cmplx"
)

func distance(a, b point) float64 { return cmplx.Abs(b - a) }

// direction returns the unit vector from one point toward another.
func direction(from, to point) point { return cmplx.Rect(1, cmplx.Phase(to-from)) }

// arc returns points along a circle, between two angles.
func arc(center point, radius, from, to float64) []point {
	const steps = 32
	points := make([]point, steps+1)
	for i := range points {
		points[i] = center + cmplx.Rect(radius, from+(to-from)*float64(i)/steps)
	}
	return points
}

// distanceToPath returns how far p is from a line through some points.
func distanceToPath(p point, path []point) float64 {
	least := math.Inf(1)
	for i, to := range path[1:] {
		from := path[i]
		along := 0.0
		if to != from {
			along = min(max(real((p-from)/(to-from)), 0), 1)
		}
		least = min(least, distance(p, from+scaled(to-from, along)))
	}
	return least
}
