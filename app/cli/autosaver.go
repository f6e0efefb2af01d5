package cli

import (
	"context"
	"fmt"
	"io"
	"time"

	"truce/internal/safefile"
)

const workToSaveRatio = 20 // the work goes on between checkpoints for this many times as long as one takes

// saveFunc writes the present state of some work, unless ctx ends first.
type saveFunc func(ctx context.Context, w io.Writer, progress func(done float64)) error

// autosaver saves work as it goes on, so that a crash loses little of it.
type autosaver struct {
	env   *environment
	path  string // of a claimed output, or "" for no saving
	fill  saveFunc
	due   time.Time
	spent time.Duration // on checkpoints
}

func newAutosaver(env *environment, path string, fill saveFunc) *autosaver {
	return &autosaver{env: env, path: path, fill: fill, due: time.Now().Add(env.checkpointInterval)}
}

// saveIfDue makes a checkpoint. It only warns of a failure, since there may be room again by the next one.
func (a *autosaver) saveIfDue() {
	start := time.Now()
	if a.path == "" || start.Before(a.due) {
		return
	}
	if !safefile.IsStream(a.path) { // where a checkpoint could not be replaced
		a.checkpoint()
	}
	took := time.Since(start)
	a.spent += took
	a.due = time.Now().Add(max(a.env.checkpointInterval, workToSaveRatio*took))
}

func (a *autosaver) checkpoint() {
	err := a.save(a.env.ctx)
	if err == nil {
		a.env.files.setOutcome(a.path, "holds only the last checkpoint")
	} else if a.env.ctx.Err() == nil {
		fmt.Fprintf(a.env.stderr, "truce: %v; going on\n", err)
	}
}

// saveAtEnd saves even after Ctrl-C, and reports whether it did.
func (a *autosaver) saveAtEnd() (written bool) {
	return a.path != "" && a.env.files.record(a.path, a.save(context.WithoutCancel(a.env.ctx)))
}

func (a *autosaver) save(ctx context.Context) error {
	progress := newProgress(a.env, "Saving")
	defer progress.erase()
	return safefile.Write(a.path, func(w io.Writer) error { return a.fill(ctx, w, progress.show) })
}
