package savanna_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"truce/gpu"
	"truce/internal/gputest"

	"truce/internal/reference"
	"truce/sim/hex"
	"truce/sim/hex/savanna"
)

func advance(w *savanna.Simulation, goal savanna.Moment, books *[]savanna.Record) {
	for w.Now() < goal {
		w.Advance(goal, func(r savanna.Record) { *books = append(*books, r) })
	}
}

func TestTheHexWorldIsTheSameOnGL(t *testing.T) {
	via, _ := gputest.Switch(t, savanna.Workload(), func(fault error) { t.Error(fault) })
	for seed := range uint64(150) {
		r := rand.New(rand.NewPCG(seed, 9))
		recipe, layout := reference.SavannaConfig(r), []savanna.MemoryOrder{savanna.Rows, savanna.Morton, savanna.Spiral}[r.IntN(3)]
		got, want := savanna.NewSimulation(reference.Crowded(recipe, layout), via), savanna.NewSimulation(reference.Crowded(recipe, savanna.Rows), nil)
		var gotBooks, wantBooks []savanna.Record
		for range 6 {
			choice, goal := []gpu.Backend{gpu.GL, gpu.GL, gpu.GL, gpu.CPU}[r.IntN(4)], got.Now()+savanna.Moment(1+r.IntN(30))
			via.Choose(choice)
			advance(got, goal, &gotBooks)
			if advance(want, goal, &wantBooks); got.Backend() != choice {
				t.Fatalf("it ran on %s, not %s", got.Backend(), choice)
			}
			if schedule := []savanna.Schedule{savanna.Colored, savanna.Racy}[r.IntN(2)]; r.IntN(3) == 0 {
				for _, w := range []*savanna.State{got.Edit(), want.Edit()} {
					w.Change(w.Config().Rules, schedule)
					w.Set(hex.Cell{}, savanna.Cell(0).With(savanna.Lion, 99))
				}
			}
		}
		if got.View().Hash() != want.View().Hash() || got.View().Count() != want.View().Count() || !slices.Equal(gotBooks, wantBooks) {
			t.Fatalf("%+v in %s: got %+v, want %+v", recipe, layout, got.View().Count(), want.View().Count())
		}
		got.Close()
	}
}

func TestTheHexWorldOutlivesItsDevice(t *testing.T) {
	via, device := gputest.Switch(t, savanna.Workload(), func(fault error) { t.Error(fault) })
	recipe := savanna.DefaultConfig()
	recipe.Width, recipe.Height = 90, 70
	got, want := savanna.NewSimulation(reference.Crowded(recipe, savanna.Rows), via), savanna.NewSimulation(reference.Crowded(recipe, savanna.Rows), nil)
	var gotBooks, wantBooks []savanna.Record
	if advance(got, 75, &gotBooks); got.LastGoodMoment() == got.Now() {
		t.Fatal("there is nothing to recover")
	}
	device.Close()
	advance(got, 140, &gotBooks)
	if advance(want, 140, &wantBooks); got.View().Hash() != want.View().Hash() || !slices.Equal(gotBooks, wantBooks) {
		t.Errorf("got %+v, want %+v", got.View().Count(), want.View().Count())
	}
}
