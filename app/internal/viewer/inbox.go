package viewer

import (
	"sync/atomic"

	"truce/app/internal/runner"
	"truce/app/internal/shell"
)

// Inbox passes a runner's frames to the main goroutine, and drops those that it has no time for.
type Inbox[Frame runner.SpiralFrame | runner.SavannaFrame] struct{ newest atomic.Pointer[Frame] }

// Put has show called with the newest frame on the main goroutine. It is for the runner's goroutine.
func (in *Inbox[Frame]) Put(page *shell.Page, frame Frame, show func(Frame)) {
	if in.newest.Swap(&frame) == nil {
		page.Tasks.Post(func() { show(*in.newest.Swap(nil)) })
	}
}

// Left returns a frame that came too late to be shown, or nil.
func (in *Inbox[Frame]) Left() *Frame { return in.newest.Load() }
