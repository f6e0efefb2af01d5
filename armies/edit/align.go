package edit

import (
	"math"

	"truce/armies"
	"truce/armies/exact"
)

// Aligned returns the one of a layout's eight turns and mirror images that lies most nearly on another layout.
func Aligned(l, other armies.Layout) armies.Layout {
	targets := boundedCamps(other)
	best, least := l, math.Inf(1)
	for _, s := range exact.Symmetries() {
		image, total := l.Transformed(s), 0.0
		for _, c := range boundedCamps(image) {
			nearest := math.Inf(1)
			for _, target := range targets {
				nearest = min(nearest, c.estimate.distanceTo(&target.estimate))
			}
			total += nearest * c.estimate.area
		}
		if total < least-tolerance {
			best, least = image, total
		}
	}
	return best
}

// distanceTo adds up how far each of the shape's eight walls is from the other's.
func (s *floatShape) distanceTo(other *floatShape) (distance float64) {
	for d, own := range s.bounds {
		distance += math.Abs(own.low-other.bounds[d].low) + math.Abs(own.high-other.bounds[d].high)
	}
	return distance
}
