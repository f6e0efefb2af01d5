package runner

import (
	"math"
	"time"
)

// Unlimited is the speed that has no limit.
var Unlimited = math.Inf(1)

// throttle doles out steps at a speed.
type throttle struct {
	running bool
	speed   float64 // steps per second
	owed    float64 // steps that are due, as of owedAt
	owedAt  time.Time
	meter   meter
}

func (t *throttle) start() { t.running, t.owed, t.owedAt = true, 1, time.Now() }

func (t *throttle) setSpeed(speed float64) {
	t.speed, t.owed, t.owedAt, t.meter = speed, min(t.owed, 1), time.Now(), meter{}
}

// accrue returns the steps that are due by now. Work that cannot keep up does not run into debt.
func (t *throttle) accrue() int64 {
	const mostOwed, fastest = 0.25, 1e14 // seconds' worth, and steps per second
	now, speed := time.Now(), min(t.speed, fastest)
	elapsed := max(now.Sub(t.owedAt), time.Nanosecond)
	t.owed, t.owedAt = min(t.owed+speed*elapsed.Seconds(), 1+speed*mostOwed), now
	return int64(t.owed)
}

// wait returns how long it is until a step is due, but no less than a frame unless one is.
func (t *throttle) wait() time.Duration {
	if t.running && t.owed >= 1 {
		return 0
	}
	return max(framePeriod, time.Duration((1-t.owed)/t.speed*float64(time.Second)))
}

// rate returns the steps per second of late, or 0 at rest.
func (t *throttle) rate(moving bool, steps int64) float64 {
	if !moving {
		t.meter = meter{}
		return 0
	}
	return t.meter.read(time.Now(), steps)
}
