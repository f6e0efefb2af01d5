// Package parallel shares work among goroutines.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Workers returns the number of workers that keeps every core busy.
func Workers() int { return runtime.GOMAXPROCS(0) }

// Each calls do for each job from 0, on up to some workers at once, and waits for all. The caller's
// goroutine is worker 0.
func Each(workers, jobs int, do func(worker, job int)) {
	var taken atomic.Int64
	work := func(worker int) {
		for n := taken.Add(1); n <= int64(jobs); n = taken.Add(1) {
			do(worker, int(n-1))
		}
	}
	var others sync.WaitGroup
	for worker := 1; worker < min(workers, jobs); worker++ {
		others.Go(func() { work(worker) })
	}
	work(0)
	others.Wait()
}
