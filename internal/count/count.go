// Package count reads and writes the large whole numbers that people type and read.
package count

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"

	"github.com/dustin/go-humanize"

	"truce/internal/text"
)

// Digits may be grouped only in threes, so that a decimal comma is refused and not misread.
var syntax = regexp.MustCompile(`^\+?(\d{1,3}(?:[, ']\d{3})+|\d+(?:_\d+)*)(\.\d+)?(e[+-]?\d{1,3})? ?([kmgbt]?)$`)

var (
	ungroup = strings.NewReplacer(",", "", " ", "", "'", "", "_", "")
	units   = map[string]int64{"": 1, "k": 1e3, "m": 1e6, "g": 1e9, "b": 1e9, "t": 1e12}
)

// Parse reads a count from 0 to limit, written as 64000000, 64,000,000, 64_000_000, 64M or 6.4e7.
func Parse(s string, limit int64) (int64, error) {
	shown := text.Shorten(s, 40)
	parts := syntax.FindStringSubmatch(text.Fold(s))
	if parts == nil {
		return 0, fmt.Errorf("%q is not a count; write one like 64000000, 64,000,000, 64M or 6.4e7", shown)
	}
	n, ok := new(big.Rat).SetString(ungroup.Replace(parts[1]) + parts[2] + parts[3])
	if ok {
		n.Mul(n, big.NewRat(units[parts[4]], 1))
	}
	if !ok || !n.IsInt() {
		return 0, fmt.Errorf("%q is not a whole number", shown)
	}
	if n.Cmp(big.NewRat(limit, 1)) > 0 {
		return 0, fmt.Errorf("%q is beyond the limit of %s", shown, Full(limit))
	}
	return n.Num().Int64(), nil
}

// Full writes every digit: 12,400,000.
func Full(n int64) string { return humanize.Comma(n) }

// Short writes three significant digits: 12.4M.
func Short(n float64) string {
	unit := 0
	suffixes := [...]string{"", "k", "M", "B", "T"}
	for ; n >= 999.5 && unit < len(suffixes)-1; unit++ {
		n /= 1000
	}
	return fmt.Sprintf("%.3g%s", n, suffixes[unit])
}

// Of writes a count with its noun: "1 piece", "1,000 pieces".
func Of(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Full(n) + " " + noun
}
