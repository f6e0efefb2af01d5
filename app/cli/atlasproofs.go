// This file holds what truce atlas does for --prove.

package cli

import (
	"slices"
	"sync"

	"truce/internal/memory"
	"truce/sim/atlas"
)

func (c *atlasCommand) wantsProofs() bool { return c.Prove || c.Sort == atlas.ByProved }

// prove returns the entries, each with the outcome of a search for a proof. It searches only where the
// folder does not have that yet.
func (c *atlasCommand) prove(env *environment, entries []atlas.Entry, budget memory.Budget) ([]atlas.Entry, error) {
	due := slices.DeleteFunc(slices.Clone(entries), func(e atlas.Entry) bool { return e.Proof != nil })
	done := slices.DeleteFunc(slices.Clone(entries), func(e atlas.Entry) bool { return e.Proof == nil })
	progress := newProgress(env, "Proving")
	defer progress.erase()
	var mutex sync.Mutex
	err := atlas.Prove(env.ctx, due, int64(budget), func(e atlas.Entry) error {
		mutex.Lock()
		defer mutex.Unlock()
		done = append(done, e)
		progress.show(float64(len(done)) / float64(len(entries)))
		return atlas.Folder(c.Out).SaveMeasures(e)
	})
	return done, err
}
