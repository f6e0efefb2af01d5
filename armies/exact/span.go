package exact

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
