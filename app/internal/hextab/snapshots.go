package hextab

import (
	"fmt"
	"slices"

	"truce/app/internal/controls"
	"truce/app/internal/document"
	"truce/internal/count"
	"truce/sim/hex/savanna"
)

// work is what undo goes back to. A change of rules stays in its era, and is undone while the world
// runs on. Anything that replaces or paints cells starts an era, and to undo that brings back the
// world as it was left.
type work struct {
	savanna.Config
	era *era
	// unsaved is nil unless the world has been painted. Rules are no loss: a new world keeps them.
	unsaved *bool
}

func (w work) name() string {
	return fmt.Sprintf("Savanna %s × %s, seed %d", count.Full(int64(w.Width)), count.Full(int64(w.Height)), w.Seed)
}

// era is a stretch of one world's life. Once on the desk, it is used only on the runner's goroutine.
type era struct {
	world     *savanna.State // while it is not running; nil if it has yet to begin, or has been let go
	branching bool           // it begins as a copy of the world before it
}

func workOf(s document.Savanna) work {
	return work{Config: s.Config, era: &era{world: s.Saved}}
}

// shelf is the eras that hold a world, oldest first.
type shelf []*era

// exchange shelves the present world in its era, and returns the next era's. It lets go of the
// oldest worlds beyond some memory; an era that has lost its world starts again from the seed.
func (s *shelf) exchange(present *savanna.State, leaving *era, next work) *savanna.State {
	const mostCells = 80_000_000
	world := next.era.world
	*s = slices.DeleteFunc(*s, func(e *era) bool { return e == next.era })
	if leaving != nil {
		leaving.world, *s = present, append(*s, leaving)
	}
	cells := 0
	for i, e := range slices.Backward(*s) {
		if cells += e.world.Width() * e.world.Height(); cells > mostCells {
			for _, old := range (*s)[:i+1] {
				old.world = nil
			}
			*s = (*s)[i+1:]
			break
		}
	}
	if world == nil && next.era.branching && present != nil {
		world = present.Clone()
	} else if world == nil {
		world = savanna.New(next.Config, savanna.Rows)
	}
	*next.era = era{}
	return world
}

// deskChanged brings the window and the runner up to date with the desk.
func (w *world) deskChanged() {
	now, leaving := w.desk.Now(), w.era
	if w.era = now.era; now.era != leaving {
		w.runner.Replace(func(present *savanna.State) *savanna.State { return w.past.exchange(present, leaving, now) })
	}
	w.runner.Edit(func(live *savanna.State) { live.Change(now.Rules, now.Schedule) })
	w.sidebar.showRecipe(now.Config)
	w.page.SetUnsaved(now.unsaved != nil && *now.unsaved)
}

// change edits the rules or the schedule. Edits in a row with the same gesture are one undo step.
func (w *world) change(gesture string, apply func(*savanna.Config)) {
	after := w.desk.Now()
	apply(&after.Config)
	if err := after.Check(savanna.Rows, int64(w.page.Backends.Memory)); err != nil {
		w.page.Status.SetNotice(controls.Sentence(err))
		return
	}
	w.desk.Edit(after, gesture)
}

// begin starts a world from its seed.
func (w *world) begin(r savanna.Config, then func()) {
	w.page.ConfirmDiscard(func() {
		w.desk.Replace(work{Config: r, era: &era{}}, "")
		then()
	})
}

func (w *world) goTo(tick int64) {
	if savanna.AfterTicks(tick) >= w.frame.Now {
		w.runner.GoTo(tick)
		return
	}
	w.begin(w.desk.Now().Config, func() {
		w.page.Status.SetNotice("Started again from the seed; Undo brings the last world back")
		w.runner.GoTo(tick)
	})
}
