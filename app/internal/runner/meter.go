package runner

import "time"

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
