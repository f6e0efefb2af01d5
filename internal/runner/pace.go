package runner

import "time"

// Pace cuts long play into slices of a few milliseconds, between which a caller can look up.
// The cost of a move differs a thousandfold between scenarios. Its zero value is ready to use.
type Pace struct{ doublings int }

// Play calls play for one slice of the moves that are due, and returns their number.
func (p *Pace) Play(due int64, play func(moves int64)) int64 {
	const aim, smallest, mostDoublings = 5 * time.Millisecond, 1 << 10, 15
	slice, start := int64(smallest)<<p.doublings, time.Now()
	play(min(due, slice))
	if took := time.Since(start); took > 2*aim {
		p.doublings = max(p.doublings-1, 0)
	} else if took < aim && due >= slice {
		p.doublings = min(p.doublings+1, mostDoublings)
	}
	return min(due, slice)
}

// meter measures moves per second over half a second at a time, so that the figure can be read.
type meter struct {
	since time.Time
	moves int64
	rate  float64
}

func (m *meter) read(now time.Time, moves int64) float64 {
	elapsed := now.Sub(m.since)
	switch {
	case m.since.IsZero():
		*m = meter{since: now, moves: moves}
	case elapsed >= time.Second/2:
		*m = meter{now, moves, float64(moves-m.moves) / elapsed.Seconds()}
	}
	return m.rate
}
