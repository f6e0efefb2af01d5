package gpu

import "math"

// span is the kernel's Span: the blocks under one column or one row of pixels, and the share of the
// pixel that each covers. It is empty if last is less than first.
type span struct {
	first, last                     int32
	firstWeight, weight, lastWeight float32
	gridLine                        uint32
}

// axis is one direction of a view, measured in blocks. A float32 could not place the pixels of a
// large board, so the host does that for the kernel.
type axis struct {
	step      float64 // the width of a pixel; pixel 0 starts at the center
	edge      float64 // all blocks farther than this from the center are empty
	nodeShift int
}

// appendSpans cuts some pixels into spans, whose blocks it counts from the start of firstNode.
func (a axis) appendSpans(spans []span, firstPixel, pixels int) (_ []span, firstNode, nodes int) {
	edgeOf := func(pixel int) float64 { return min(max(float64(pixel)*a.step, -a.edge), a.edge) }
	firstNode = int(math.Floor(edgeOf(firstPixel))) >> a.nodeShift
	base := float64(firstNode << a.nodeShift)
	for pixel := firstPixel; pixel < firstPixel+pixels; pixel++ {
		from, to := edgeOf(pixel), edgeOf(pixel+1)
		first, last := math.Floor(from), math.Ceil(to)-1
		spans = append(spans, span{
			first: int32(first - base), last: int32(last - base), weight: float32(1 / a.step),
			firstWeight: float32((min(first+1, to) - from) / a.step), lastWeight: float32((to - last) / a.step),
		})
	}
	return spans, firstNode, int(math.Floor(edgeOf(firstPixel+pixels)))>>a.nodeShift - firstNode + 1
}
