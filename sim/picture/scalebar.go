package picture

import (
	"truce/internal/count"
	"truce/internal/figure"
)

// ScaleBar returns the length in pixels and the label of a bar that is a round number of cells long, where a
// pixel is step cells wide. It is at most mostPixels long, unless one cell is longer.
func ScaleBar(step, mostPixels float64) (pixels float64, label string) {
	const widestRatio = 2.5 // between one round number and the next
	cells := figure.RoundStep(max(step*mostPixels/widestRatio, 1))
	return cells / step, count.Of(int64(cells), "cell")
}
