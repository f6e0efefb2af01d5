package runner

import "time"

// meter measures steps per second over half a second at a time, so that the figure can be read, or
// over one step if that takes longer.
type meter struct {
	since time.Time
	steps int64
	rate  float64
}

func (m *meter) read(now time.Time, steps int64) float64 {
	elapsed := now.Sub(m.since)
	switch {
	case m.since.IsZero():
		*m = meter{since: now, steps: steps}
	case elapsed >= time.Second/2 && steps != m.steps:
		*m = meter{now, steps, float64(steps-m.steps) / elapsed.Seconds()}
	}
	return m.rate
}
