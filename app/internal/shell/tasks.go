package shell

import (
	"context"
	"errors"
	"sync"
	"time"

	"truce/app/internal/controls"
)

// Tasks does work off the main goroutine, and brings the results back to it.
type Tasks struct {
	ctx     context.Context // ends when the window starts to close
	stop    context.CancelFunc
	running sync.WaitGroup
	post    func(func())
	status  *StatusBar
	notices *controls.Notices
}

func newTasks(post func(func()), status *StatusBar, notices *controls.Notices) *Tasks {
	t := &Tasks{post: post, status: status, notices: notices}
	t.ctx, t.stop = context.WithCancel(context.Background())
	return t
}

// Post runs f on the main goroutine, unless the window is closing. Any goroutine may call it.
func (t *Tasks) Post(f func()) {
	// Once Fyne has stopped, it would run f on the caller's goroutine.
	if t.ctx.Err() != nil {
		return
	}
	t.post(func() {
		if t.ctx.Err() == nil {
			f()
		}
	})
}

// After runs f on the main goroutine after a delay, unless the timer is stopped before then.
func (t *Tasks) After(delay time.Duration, f func()) *time.Timer {
	return time.AfterFunc(delay, func() { t.Post(f) })
}

// Background does work on another goroutine, and then calls done with its error on the main one.
// The work's context ends with cancel, or when the window closes.
func (t *Tasks) Background(work func(context.Context) error, done func(error)) (cancel func()) {
	ctx, cancel := context.WithCancel(t.ctx)
	t.running.Go(func() {
		defer cancel()
		err := work(ctx)
		t.Post(func() { done(err) })
	})
	return cancel
}

// WithProgress is Background for long work, which gets a bar and a Cancel button. If it is canceled,
// done is not called.
func (t *Tasks) WithProgress(doing string, work func(ctx context.Context, progress func(done float64)) error, done func(error)) (cancel func()) {
	byUser := false
	bar := t.status.AddProgress("Cancel", func() {
		byUser = true
		cancel()
	})
	bar.Show(doing, 0)
	shown := time.Now()
	progress := func(done float64) {
		if time.Since(shown) > time.Second/10 {
			shown = time.Now()
			t.Post(func() { bar.Show(doing, done) })
		}
	}
	cancel = t.Background(func(ctx context.Context) error { return work(ctx, progress) }, func(err error) {
		bar.Remove()
		if !errors.Is(err, context.Canceled) {
			done(err)
		} else if byUser {
			t.notices.Show(doing + " was canceled")
		}
	})
	return cancel
}

// holdMain keeps the main goroutine waiting until resume is called. It is for any other goroutine.
func (t *Tasks) holdMain() (resume func()) {
	held, resumed := make(chan struct{}), make(chan struct{})
	t.Post(func() {
		close(held)
		<-resumed
	})
	select {
	case <-held:
	case <-t.ctx.Done(): // the window has stopped drawing, and waits for the device
	}
	return func() { close(resumed) }
}
