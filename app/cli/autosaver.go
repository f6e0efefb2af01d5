package cli

import (
	"context"
	"fmt"
	"io"
	"time"

	"truce/internal/safefile"
)

const (
	minSaveInterval = 5 * time.Second
	playToSaveRatio = 20 // the game plays between saves for this many times as long as a save takes
)

// autosaver saves a game as it goes on, so that a crash loses little of it.
type autosaver struct {
	env   *environment
	path  string // "" for no saving
	game  *gameRun
	due   time.Time
	spent time.Duration
}

func newAutosaver(env *environment, path string, game *gameRun) *autosaver {
	return &autosaver{env: env, path: path, game: game, due: time.Now().Add(minSaveInterval)}
}

// saveIfDue only warns of a failure, since there may be room again by the next save.
func (a *autosaver) saveIfDue() {
	start := time.Now()
	if a.path == "" || start.Before(a.due) {
		return
	}
	if err := a.save(a.env.ctx); err != nil && a.env.ctx.Err() == nil {
		fmt.Fprintf(a.env.stderr, "truce: %v; playing on\n", err)
	}
	took := time.Since(start)
	a.spent += took
	a.due = time.Now().Add(max(minSaveInterval, playToSaveRatio*took))
}

func (a *autosaver) saveAtEnd() error {
	if a.path == "" {
		return nil
	}
	return a.save(context.WithoutCancel(a.env.ctx))
}

func (a *autosaver) save(ctx context.Context) error {
	progress := newProgress(a.env, "Saving")
	defer progress.erase()
	at := a.game.goal
	at.Moves = min(at.Moves, a.game.Moves())
	return safefile.Write(a.path, func(w io.Writer) error { return a.game.Snapshot().Save(ctx, w, at, progress.show) })
}
