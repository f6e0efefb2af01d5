package cli

import (
	"context"
	"fmt"
	"io"
	"time"

	"truce/internal/safefile"
)

const (
	leastBetweenSaves = 5 * time.Second
	playPerSave       = 20 // how many times longer than a save takes, the game plays between saves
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
	return &autosaver{env: env, path: path, game: game, due: time.Now().Add(leastBetweenSaves)}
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
	a.spent, a.due = a.spent+took, time.Now().Add(max(leastBetweenSaves, playPerSave*took))
}

func (a *autosaver) saveAtEnd() error {
	if a.path == "" {
		return nil
	}
	return a.save(context.WithoutCancel(a.env.ctx))
}

func (a *autosaver) save(ctx context.Context) error {
	progress, at := newProgress(a.env, "Saving"), a.game.goal
	defer progress.erase()
	at.Moves = min(at.Moves, a.game.Moves())
	return safefile.Write(a.path, func(w io.Writer) error { return a.game.Snapshot().Save(ctx, w, at, progress.show) })
}
