package describe

import (
	"cmp"
	"fmt"
	"strings"

	"truce/armies"
	"truce/armies/exact"
)

// LayoutName returns a layout's name, or its number of armies if it has none.
func LayoutName(l armies.Layout) string {
	return cmp.Or(l.Name, fmt.Sprintf("%d armies", len(l.Armies)))
}

// Decimal writes an area to seven places. It rounds down, since scores are lower bounds.
func Decimal(area exact.Number) string { return exact.Floor(area, 7) }

// Area writes an area as a decimal, and as a fraction too if that is short.
func Area(area exact.Number) string {
	if len(area.String()) > len("1153/100000") {
		return Decimal(area)
	}
	return Exactly(area)
}

// Exactly writes an area as a fraction, however long, and as a decimal.
func Exactly(area exact.Number) string {
	decimal := Decimal(area)
	switch rounded, _ := exact.Parse(decimal); {
	case area.Rat().IsInt():
		return area.String()
	case exact.Equal(rounded, area):
		return area.String() + " = " + strings.TrimRight(decimal, "0")
	}
	return area.String() + " = " + decimal + "…"
}

// Rounding is the share of a score that rounding its layout to nine places can cost.
const Rounding = 3e-7

// Distance tells how a score compares with the best one known.
func Distance(score, best exact.Number) string {
	const rounding = 100 * Rounding
	percent := 100 * score.Sub(best).Div(best).Float()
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
