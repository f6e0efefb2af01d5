package viewer

import (
	"time"

	"truce/app/internal/shell"
)

// Readout paces the numbers beside a moving picture, and shows the progress of a seek.
// Its zero value is ready to use.
type Readout struct {
	shownAt time.Time
	seeking *shell.Progress
}

// Due reports whether to update the numbers now. If they changed with every frame they could not be read,
// and each would cost Fyne a texture.
func (r *Readout) Due(moving bool) bool {
	if moving && time.Since(r.shownAt) < time.Second/8 {
		return false
	}
	r.shownAt = time.Now()
	return true
}

// ShowSeek keeps a progress bar in the status bar until the goal is reached.
func (r *Readout) ShowSeek(page *shell.Page, label string, reached, goal int64, cancel func()) {
	if reached < goal && r.seeking == nil {
		r.seeking = page.Status.AddProgress("Cancel", cancel)
	}
	if reached < goal {
		r.seeking.Show(label, float64(reached)/float64(goal))
	} else if r.seeking != nil {
		r.seeking.Remove()
		r.seeking = nil
	}
}
