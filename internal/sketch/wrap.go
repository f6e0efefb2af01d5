package sketch

import (
	"strings"

	"fyne.io/fyne/v2"
)

// Wrap breaks text into lines of some width. It breaks only at spaces, so a number stays whole.
func Wrap(text string, width, textSize float32, style fyne.TextStyle) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		last := len(lines) - 1
		if last >= 0 && fyne.MeasureText(lines[last]+" "+word, textSize, style).Width <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
