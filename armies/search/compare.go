package search

import (
	"fmt"

	"truce/armies"
)

// roundingLoss is the share of a score that rounding its layout to nine places can cost.
const roundingLoss = 3e-7

// DescribeGap tells how a score compares with the best one known.
func DescribeGap(score, best armies.Number) string {
	const rounding = 100 * roundingLoss
	percent := 100 * (score.Float()/best.Float() - 1)
	switch {
	case percent > rounding:
		return fmt.Sprintf("%s%% above the best known", significant(percent))
	case percent < -rounding:
		return fmt.Sprintf("%s%% below the best known", significant(-percent))
	}
	return "Level with the best known"
}

// significant writes a positive number with enough places to show two digits.
func significant(x float64) string {
	places := 1
	for scaled := x; scaled < 1; scaled *= 10 {
		places++
	}
	return fmt.Sprintf("%.*f", places, x)
}
