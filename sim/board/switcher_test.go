package board

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"truce/gpu"
	"truce/internal/gputest"
	"truce/internal/reference"
	"truce/sim"
)

func faultless(t *testing.T) *gpu.Switch {
	via, _ := gputest.Switch(t, workload, func(fault error) { t.Error(fault) })
	return via
}

func newGame(t *testing.T, s sim.Scenario, via *gpu.Switch) *Run {
	run, err := NewRun(s, Options{Backends: via, WithoutBoard: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { run.SetBackends(nil) })
	return run
}

func TestVectorsOnGL(t *testing.T) {
	via := faultless(t)
	for _, v := range reference.Vectors(t) {
		long := v.Moves == 64_000_000 && (v.File == "two-knights.toml" || v.File == "three-knights.toml")
		if v.Moves > 600_000 && (!long || testing.Short()) {
			continue
		}
		t.Run(v.String(), func(t *testing.T) {
			var run *Run
			v.Check(t, func(s sim.Scenario) reference.Game { run = newGame(t, s, via); return reference.GameOf(t, run) })
			if run.game.movesOnGL != v.Moves {
				t.Errorf("only %d moves were played on the device", run.game.movesOnGL)
			}
		})
	}
}

func TestRandomScenariosChangeBackendMidway(t *testing.T) {
	via := faultless(t)
	for seed := range uint64(80) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			const moves = 30_000
			r := rand.New(rand.NewPCG(seed, 4))
			s := reference.Scenario(r)
			run, referee := newGame(t, s, via), reference.NewChecker(t, s, moves)
			for run.Moves() < moves {
				choice := []gpu.Backend{gpu.GL, gpu.GL, gpu.GL, gpu.CPU}[r.IntN(4)]
				via.Choose(choice)
				referee.Play(reference.GameOf(t, run), min(1+r.Int64N(1<<r.IntN(16)), moves-run.Moves()))
				if run.Backend() != choice {
					t.Fatalf("it played on %s, not %s", run.Backend(), choice)
				}
				if r.IntN(4) == 0 {
					state := run.game.state()
					run.SetBackends(nil)
					run = newGame(t, s, via)
					run.game.resume(state)
				}
			}
			run.SetBackends(nil)
		})
	}
}

// These spend the most of a dispatch's fuel on one task.
func TestTheHeaviestScenariosStayWithinADispatch(t *testing.T) {
	via := faultless(t)
	for _, players := range []int{1, 3, sim.MaxPlayers} {
		s := reference.Heaviest(players)
		reference.NewChecker(t, s, 5000).Play(reference.GameOf(t, newGame(t, s, via)), 5000)
	}
}

func TestAFaultLeavesTheGameWhole(t *testing.T) {
	for want, sabotage := range map[string]func(*gpu.Device){
		"beyond the device's limit": func(d *gpu.Device) { gputest.LimitBuffers(d, 1000) },
		"":                          (*gpu.Device).Close, // as when the window closes, which is no fault
	} {
		var faults []error
		via, device := gputest.Switch(t, workload, func(fault error) { faults = append(faults, fault) })
		s := reference.VectorScenario(t, "runaway.toml")
		run, referee := newGame(t, s, via), reference.NewChecker(t, s, 300_000)
		for range 10 {
			referee.Play(reference.GameOf(t, run), 1000)
		}
		if run.game.cpu.Moves() == run.Moves() {
			t.Fatal("there is nothing to recover")
		}
		sabotage(device)
		referee.Play(reference.GameOf(t, run), 290_000)
		if told := errors.Join(faults...); run.Backend() != gpu.CPU || (want == "") != (told == nil) || !strings.Contains(fmt.Sprint(told), want) {
			t.Errorf("it is on %s, and told %v; want %q", run.Backend(), told, want)
		}
	}
}
