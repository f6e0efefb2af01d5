package runner

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"truce/internal/reference"
	"truce/sim/hex"
	"truce/sim/hex/savanna"
)

func TestTheHexRunnerStepsRunsAndCounts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		recipe := savanna.DefaultConfig()
		recipe.Width, recipe.Height = 40, 30
		var newest atomic.Pointer[SavannaFrame]
		h := StartSavanna(nil, 10, func(f SavannaFrame) { newest.Store(&f) })
		defer h.Close()
		expect := func(after time.Duration, now savanna.Moment) {
			t.Helper()
			time.Sleep(after)
			synctest.Wait()
			h.View(func(w *savanna.State) {
				if last := newest.Load(); last.Now != now || w.Now != now || last.Record != w.Count() || len(last.History) != int(now.Tick())+1 {
					t.Errorf("at %d with %+v, want %d with %+v", last.Now, last.Record, now, w.Count())
				}
			})
		}
		h.Replace(func(*savanna.State) *savanna.State { return reference.Crowded(recipe, savanna.Rows) })
		h.StepPhase()
		h.StepPhase()
		expect(0, 2)
		h.StepTick()
		h.StepTick()
		expect(0, 14)
		h.Edit(func(w *savanna.State) { w.Set(hex.Cell{}, savanna.Cell(0).With(savanna.Lion, 9)) })
		expect(0, 14)
		h.Toggle()
		expect(1950*time.Millisecond, savanna.AfterTicks(22))
		h.Toggle()
		expect(time.Hour, savanna.AfterTicks(22))
		h.GoTo(100)
		expect(0, savanna.AfterTicks(100))
	})
}
