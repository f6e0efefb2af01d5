// This file helps with the names that users give, which may be in any script.

package figure

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"

	"truce/internal/text"
)

// Unicode's marks around text whose direction is its own.
const (
	startIsolate = '\u2068'
	endIsolate   = '\u2069'
)

// Isolate keeps a name that is written from right to left from reordering the text around it.
func Isolate(name string) string {
	if !strings.ContainsFunc(name, isRightToLeft) {
		return name
	}
	return string(startIsolate) + name + string(endIsolate)
}

func isRightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	return slices.Contains([]bidi.Class{bidi.R, bidi.AL, bidi.AN, bidi.RLO, bidi.RLE, bidi.RLI}, properties.Class())
}

// isolatedParts cuts a line at the marks that Isolate adds.
func isolatedParts(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return r == startIsolate || r == endIsolate })
}

// FontWarning names the letters of some texts that no usable font on this computer has. It is "" if there are none.
func FontWarning(texts ...string) string {
	var fonts faces
	var missing []string
	for _, r := range strings.Join(texts, "") {
		visible := !unicode.In(r, unicode.C, unicode.Z, unicode.Variation_Selector) || unicode.Is(unicode.Co, r)
		if _, found := fonts.find(r); visible && !found && !slices.Contains(missing, string(r)) {
			missing = append(missing, string(r))
		}
	}
	if missing == nil {
		return ""
	}
	return fmt.Sprintf("no usable font has %s, so the picture has boxes in their place", text.List(missing, 8))
}
