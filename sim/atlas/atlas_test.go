package atlas

import (
	"cmp"
	"fmt"
	"reflect"
	"sync"
	"testing"

	"truce/gpu"
	"truce/internal/gputest"
	"truce/internal/reference"
	"truce/sim"
)

func TestMain(m *testing.M) { reference.RunInOwnFolders(m) }

func list(t *testing.T, preset string, s Plan) []sim.Scenario {
	base, unknown := sim.Preset(preset)
	s.Base = base
	scenarios, err := s.Scenarios()
	if err := cmp.Or(unknown, err); err != nil {
		t.Fatal(err)
	}
	return scenarios
}

func playAll(t *testing.T, scenarios []sim.Scenario, moves int64, device *gpu.Device) []Entry {
	var mutex sync.Mutex
	var played []Entry
	if err := Play(t.Context(), Entries(scenarios, moves), Options{Device: device}, func(e Entry) error {
		mutex.Lock()
		defer mutex.Unlock()
		played = append(played, e)
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return Arrange(played, "number", false)
}

func TestPlansAreWholeAndWithoutRepeats(t *testing.T) {
	for _, c := range []struct {
		preset string
		Plan
		entries int
	}{
		{"self-threat", Plan{Family: Pairs}, 13 * 13},
		{"two-knights", Plan{Family: Threats}, 4},
		{"three-knights", Plan{Family: Threats, SelfThreats: true}, 512},
		{"four-knights", Plan{Family: Threats}, 4096},
		{"five-mixed", Plan{Family: Orders}, 120},
	} {
		distinct := map[string]bool{}
		scenarios := list(t, c.preset, c.Plan)
		for _, s := range scenarios {
			distinct[string(s.TOML())] = true
		}
		if len(scenarios) != c.entries || len(distinct) != c.entries {
			t.Errorf("%s of %s: %d entries, %d distinct", c.Family, c.preset, len(scenarios), len(distinct))
		}
	}
}

func TestSeededPlansAreValidAndRepeatable(t *testing.T) {
	for _, preset := range []string{"self-threat", "two-queens", "hex-three-cyclic"} {
		for _, family := range []Family{Mutations, Random} {
			plan := Plan{Family: family, Count: 200, Seed: 3}
			first, again := list(t, preset, plan), list(t, preset, plan)
			plan.Seed++
			if !reflect.DeepEqual(first, again) || reflect.DeepEqual(first, list(t, preset, plan)) {
				t.Errorf("%s of %s do not follow the seed", family, preset)
			}
			for _, s := range first {
				if back, err := sim.ParseScenario(s.TOML()); err != nil || !back.SameGame(s) {
					t.Fatalf("%v:\n%s", err, s.TOML())
				}
			}
		}
	}
}

func TestBoardsCollapseJustWhenTheyAreIdentical(t *testing.T) {
	const moves = 3000
	played := playAll(t, list(t, "two-knights", Plan{Family: Pairs}), moves, nil)
	hashes := map[string]string{}
	for _, e := range played {
		cells := fmt.Sprint(reference.Play(e.Scenario, moves))
		if hash, seen := hashes[cells]; seen && hash != e.BoardHash {
			t.Errorf("%s has another hash than an identical board", e.Scenario.Name)
		}
		hashes[cells] = e.BoardHash
	}
	if collapsed := Arrange(played, "order", true); len(collapsed) != len(hashes) || len(hashes) == len(played) {
		t.Errorf("%d boards collapse to %d, of which %d differ", len(played), len(collapsed), len(hashes))
	}
}

func TestQualitiesTellBoardsApart(t *testing.T) {
	kings, _ := sim.Preset("two-kings")
	alone, _ := sim.Preset("self-threat")
	chaotic, _ := sim.Preset("three-cyclic")
	e := playAll(t, []sim.Scenario{chaotic, kings, alone, reference.VectorScenario(t, "runaway.toml")}, DefaultMoves, nil)
	if e[0].Order > 0.5 || e[0].Separation > 0.1 || e[1].Order < 0.95 || e[1].Separation < 0.9 || e[1].Density < 0.98 ||
		e[1].Balance < 0.98 || e[2].Density > 0.4 || e[3].Balance > 0.9 {
		t.Errorf("%+v", []Qualities{e[0].Qualities, e[1].Qualities, e[2].Qualities, e[3].Qualities})
	}
	if Arrange(e, "chaos", false)[0].Number != 1 || Arrange(e, "balance", false)[3].Number != 4 {
		t.Error("sorting does not put the highest first")
	}
}

func TestOpenGLMakesTheSameAtlas(t *testing.T) {
	scenarios := list(t, "two-knights", Plan{Family: Random, Count: 24})
	if !reflect.DeepEqual(playAll(t, scenarios, 20_000, gputest.Open(t)), playAll(t, scenarios, 20_000, nil)) {
		t.Error("the entries differ")
	}
}

func BenchmarkEntry(b *testing.B) {
	base, _ := sim.Preset("four-knights")
	scenarios, _ := Plan{Family: Threats, Base: base}.Scenarios()
	for i := 0; b.Loop(); i++ {
		finish(b.Context(), Entry{Scenario: scenarios[i*61%len(scenarios)], Moves: DefaultMoves}, nil, Options{})
	}
}
