package backend

import "time"

// pace cuts long play on the CPU into slices of a few milliseconds. The cost of a move differs a
// thousandfold between scenarios. Its zero value is ready to use.
type pace struct{ doublings int }

// play calls play for one slice of the moves that are due.
func (p *pace) play(due int64, play func(moves int64)) {
	const aim, smallest, mostDoublings = 5 * time.Millisecond, 1 << 6, 19
	slice, start := int64(smallest)<<p.doublings, time.Now()
	play(min(due, slice))
	if took := time.Since(start); took > 2*aim {
		p.doublings = max(p.doublings-1, 0)
	} else if took < aim && due >= slice {
		p.doublings = min(p.doublings+1, mostDoublings)
	}
}

// copyClock says when to renew the last good state of something on a device: often enough that
// little must be done again after a fault, and so seldom that it costs a thirtieth of the time.
type copyClock struct{ next time.Time }

func (c *copyClock) due() bool { return time.Now().After(c.next) }

func (c *copyClock) copied(start time.Time) {
	const shortestPeriod, workPerCopy = 100 * time.Millisecond, 30
	c.next = start.Add(max(shortestPeriod, workPerCopy*time.Since(start)))
}
