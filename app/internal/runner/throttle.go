package runner

import (
	"math"
	"time"
)

// Unlimited is the speed that has no limit.
var Unlimited = math.Inf(1)

// throttle tells how many steps are due, so that a runner keeps to a speed.
type throttle struct {
	running bool
	speed   float64 // steps per second
	due     float64 // steps that are due, as of dueAt
	dueAt   time.Time
	meter   meter
}

func (t *throttle) start() {
	t.running = true
	t.due, t.dueAt = 1, time.Now()
}

func (t *throttle) setSpeed(speed float64) {
	t.speed = speed
	t.due, t.dueAt = min(t.due, 1), time.Now()
	t.meter = meter{}
}

// stepsDue returns the steps that are due by now. A runner that cannot keep up builds up only a
// short backlog.
func (t *throttle) stepsDue() int64 {
	const (
		maxBacklog = 0.25 // seconds
		fastest    = 1e18 // steps per second
	)
	now, speed := time.Now(), min(t.speed, fastest)
	elapsed := max(now.Sub(t.dueAt), time.Nanosecond)
	t.due, t.dueAt = min(t.due+speed*elapsed.Seconds(), 1+speed*maxBacklog), now
	return int64(t.due)
}

// wait returns how long it is until a step is due, but no less than a frame unless one is.
func (t *throttle) wait() time.Duration {
	if t.running && t.due >= 1 {
		return 0
	}
	return max(framePeriod, time.Duration((1-t.due)/t.speed*float64(time.Second)))
}

// rate returns the recent steps per second, or 0 if not moving.
func (t *throttle) rate(moving bool, steps int64) float64 {
	if !moving {
		t.meter = meter{}
		return 0
	}
	return t.meter.read(time.Now(), steps)
}
