package backend

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"truce/gpu"
	"truce/internal/gpu/gputest"
	"truce/internal/reference"
	"truce/sim"
)

// onGL returns a switch whose device has passed its self-test, and that passes faults to onFault.
func onGL(t *testing.T, onFault func(error)) (*Switch, *gpu.Device) {
	device := gputest.Open(t)
	via := NewSwitch(GL, func() (*gpu.Device, error) { return device, nil }, func(fault error) {
		if fault != nil {
			onFault(fault)
		}
	})
	if _, err := via.Await(Playing); err != nil {
		t.Fatal(err)
	}
	return via, device
}

func faultless(t *testing.T) *Switch {
	via, _ := onGL(t, func(fault error) { t.Error(fault) })
	return via
}

func newGame(t *testing.T, s sim.Scenario, via *Switch) *Game {
	game, err := NewGame(s, via)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(game.Close)
	return game
}

func TestVectorsOnGL(t *testing.T) {
	via := faultless(t)
	for _, v := range reference.Vectors(t) {
		long := v.Moves == 64_000_000 && (v.File == "two-knights.toml" || v.File == "three-knights.toml")
		if v.Moves > 600_000 && (!long || testing.Short()) {
			continue
		}
		t.Run(v.String(), func(t *testing.T) {
			var game *Game
			v.Check(t, func(s sim.Scenario) reference.Game { game = newGame(t, s, via); return game })
			if game.movesOnGL != v.Moves {
				t.Errorf("only %d moves were played on the device", game.movesOnGL)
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
			game, referee := newGame(t, s, via), reference.NewReferee(t, s, moves)
			for game.Moves() < moves {
				choice := []Choice{GL, GL, GL, CPU}[r.IntN(4)]
				via.Choose(choice)
				referee.Watch(game, min(1+r.Int64N(1<<r.IntN(16)), moves-game.Moves()))
				if game.Backend() != choice {
					t.Fatalf("it played on %s, not %s", game.Backend(), choice)
				}
				if r.IntN(4) == 0 {
					state := game.State()
					game.Close()
					game = newGame(t, s, via)
					game.Resume(state)
				}
			}
			game.Close()
		})
	}
}

// These spend the most of a dispatch's fuel on one task.
func TestTheHeaviestScenariosStayWithinADispatch(t *testing.T) {
	via := faultless(t)
	for _, players := range []int{1, 3, sim.MaxPlayers} {
		s := reference.Heaviest(players)
		reference.NewReferee(t, s, 5000).Watch(newGame(t, s, via), 5000)
	}
}

func TestAFaultLeavesTheGameWhole(t *testing.T) {
	for want, sabotage := range map[string]func(*gpu.Device){
		"beyond the device's limit": func(d *gpu.Device) { gputest.LimitBuffers(d, 1000) },
		"":                          (*gpu.Device).Close, // as when the window closes, which is no fault
	} {
		var faults []error
		via, device := onGL(t, func(fault error) { faults = append(faults, fault) })
		s := reference.VectorScenario(t, "runaway.toml")
		game, referee := newGame(t, s, via), reference.NewReferee(t, s, 300_000)
		for range 10 {
			referee.Watch(game, 1000)
		}
		if game.cpu.Moves() == game.Moves() {
			t.Fatal("there is nothing to recover")
		}
		sabotage(device)
		referee.Watch(game, 290_000)
		if told := errors.Join(faults...); game.Backend() != CPU || (want == "") != (told == nil) || !strings.Contains(fmt.Sprint(told), want) {
			t.Errorf("it is on %s, and told %v; want %q", game.Backend(), told, want)
		}
	}
}
