package exact

import "strings"

// FormatDecimal writes an area to seven places. It rounds down, since scores are lower bounds.
func FormatDecimal(area Number) string { return formatFloor(area, 7) }

// FormatShort writes an area as a decimal, and as a fraction too if that is short.
func FormatShort(area Number) string {
	if len(area.String()) > len("1153/100000") {
		return FormatDecimal(area)
	}
	return FormatFull(area)
}

// FormatFull writes an area as a fraction, however long, and as a decimal.
func FormatFull(area Number) string {
	decimal := FormatDecimal(area)
	switch rounded, _ := Parse(decimal); {
	case area.Rat().IsInt():
		return area.String()
	case Equal(rounded, area):
		return area.String() + " = " + strings.TrimRight(decimal, "0")
	}
	return area.String() + " = " + decimal + "…"
}
