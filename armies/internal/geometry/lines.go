package exact

import (
	"context"
	"slices"
)

// Lines is a set of lines in each direction, such as those that an army attacks along.
type Lines [4]Spans

// LinesOf returns the lines within the spans of any of some octagons.
func LinesOf(octagons []Octagon) Lines {
	var lines Lines
	for _, d := range Directions {
		spans := make([]Span, len(octagons))
		for i, o := range octagons {
			spans[i] = o[d]
		}
		lines[d] = Merge(spans)
	}
	return lines
}

// Cross reports whether the lines cover some area of a polygon, given the octagon around it.
func (lines Lines) Cross(around Octagon) bool {
	return slices.ContainsFunc(Directions[:], func(d Direction) bool { return len(lines[d].Overlapping(around[d])) > 0 })
}

// Complement returns the rest of the square's lines.
func (lines Lines) Complement() Lines {
	for _, d := range Directions {
		lines[d] = lines[d].Gaps(Square[d])
	}
	return lines
}

// AppendUncovered appends the parts of a convex polygon that are on none of the lines. Each is
// convex. It stops short if ctx ends.
func (lines Lines) AppendUncovered(ctx context.Context, parts []Polygon, convex Polygon) []Polygon {
	var cut func(part Polygon, d Direction)
	cut = func(part Polygon, d Direction) {
		if part == nil || ctx.Err() != nil {
			return
		}
		if d > Rising {
			parts = append(parts, part)
			return
		}
		for _, gap := range lines[d].Gaps(d.Span(part)) {
			cut(Clip(part, d, gap), d+1)
		}
	}
	cut(convex, Columns)
	return parts
}
