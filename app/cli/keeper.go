package cli

import (
	"context"
	"fmt"
	"io"
	"time"

	"truce/internal/document"
	"truce/internal/safefile"
)

const (
	leastBetweenSaves = 5 * time.Second
	playPerSave       = 20 // how many times longer than a save takes, the game plays between saves
)

// keeper saves a match as it goes on, so that a crash loses little of it.
type keeper struct {
	env   *environment
	path  string // "" for no saving
	match *match
	due   time.Time
	spent time.Duration
}

func newKeeper(env *environment, path string, m *match) *keeper {
	return &keeper{env: env, path: path, match: m, due: time.Now().Add(leastBetweenSaves)}
}

// saveIfDue only warns of a failure, since there may be room again by the next save.
func (k *keeper) saveIfDue() {
	start := time.Now()
	if k.path == "" || start.Before(k.due) {
		return
	}
	if err := k.save(k.env.ctx); err != nil && k.env.ctx.Err() == nil {
		fmt.Fprintf(k.env.stderr, "truce: %v; playing on\n", err)
	}
	took := time.Since(start)
	k.spent, k.due = k.spent+took, time.Now().Add(max(leastBetweenSaves, playPerSave*took))
}

func (k *keeper) saveAtEnd() error {
	if k.path == "" {
		return nil
	}
	return k.save(context.WithoutCancel(k.env.ctx))
}

func (k *keeper) save(ctx context.Context) error {
	progress, at := newProgress(k.env, "Saving"), k.match.goal
	defer progress.erase()
	at.Moves = min(at.Moves, k.match.game.Moves())
	return safefile.Write(k.path, func(w io.Writer) error { return document.WriteRun(ctx, w, at, k.match.run.Snapshot(), progress.show) })
}
