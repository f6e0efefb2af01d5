package viewer

import (
	"sync/atomic"
	"time"

	"truce/app/internal/runner"
	"truce/app/internal/shell"
)

// Inbox passes a runner's frames to the main goroutine, and drops those that it has no time for.
type Inbox[Frame runner.SpiralFrame | runner.SavannaFrame] struct{ newest atomic.Pointer[Frame] }

// Put is for the runner's goroutine.
func (in *Inbox[Frame]) Put(page *shell.Page, frame Frame, show func(Frame)) {
	if in.newest.Swap(&frame) == nil {
		page.Tasks.Post(func() { show(*in.newest.Swap(nil)) })
	}
}

// Left returns a frame that came too late to be shown, or nil.
func (in *Inbox[Frame]) Left() *Frame { return in.newest.Load() }

// Readout is the numbers that go with a moving picture. Its zero value is ready to use.
type Readout struct {
	shownAt time.Time
	seeking *shell.Progress
}

// Due reports whether to show them now. If they changed with every frame they could not be read,
// and each would cost Fyne a texture.
func (f *Readout) Due(moving bool) bool {
	if moving && time.Since(f.shownAt) < time.Second/8 {
		return false
	}
	f.shownAt = time.Now()
	return true
}

// ShowSeek keeps a progress bar in the status bar until the goal is reached.
func (f *Readout) ShowSeek(page *shell.Page, label string, reached, goal int64, cancel func()) {
	if reached < goal && f.seeking == nil {
		f.seeking = page.Status.AddProgress("Cancel", cancel)
	}
	if reached < goal {
		f.seeking.Show(label, float64(reached)/float64(goal))
	} else if f.seeking != nil {
		f.seeking.Remove()
		f.seeking = nil
	}
}
