package exact

import (
	"slices"
	"sort"
)

// Span is the lines of one direction from Low to High.
type Span struct{ Low, High Number }

// Holds reports whether a line is in the span or at one of its ends.
func (s Span) Holds(at Number) bool { return s.Low.Cmp(at) <= 0 && at.Cmp(s.High) <= 0 }

// overlaps reports whether two spans share more than one line.
func (s Span) overlaps(t Span) bool { return s.Low.Cmp(t.High) < 0 && t.Low.Cmp(s.High) < 0 }

// Common returns the lines in both spans. If there are none, its Low is above its High.
func (s Span) Common(t Span) Span { return Span{Max(s.Low, t.Low), Min(s.High, t.High)} }

// Including returns the least span that has all of s, and one more line.
func (s Span) Including(at Number) Span { return Span{Min(s.Low, at), Max(s.High, at)} }

// Spans is spans in rising order, no two of which overlap.
type Spans []Span

// Merge returns the lines that are in any of some spans.
func Merge(spans []Span) Spans {
	var merged Spans
	for _, s := range slices.SortedFunc(slices.Values(spans), func(s, t Span) int { return s.Low.Cmp(t.Low) }) {
		if last := len(merged) - 1; last >= 0 && s.Low.Cmp(merged[last].High) <= 0 {
			merged[last].High = Max(merged[last].High, s.High)
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}

// Overlapping returns those of the spans that overlap t.
func (spans Spans) Overlapping(t Span) Spans {
	from := sort.Search(len(spans), func(i int) bool { return spans[i].High.Cmp(t.Low) > 0 })
	to := sort.Search(len(spans), func(i int) bool { return spans[i].Low.Cmp(t.High) >= 0 })
	return spans[from:max(from, to)]
}

// Gaps returns the parts of whole that are in none of the spans.
func (spans Spans) Gaps(whole Span) Spans {
	var gaps Spans
	from := whole.Low
	for _, s := range append(slices.Clone(spans.Overlapping(whole)), Span{whole.High, whole.High}) {
		if from.Cmp(s.Low) < 0 {
			gaps = append(gaps, Span{from, s.Low})
		}
		from = s.High
	}
	return gaps
}
