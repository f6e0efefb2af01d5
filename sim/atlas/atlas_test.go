package atlas

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"

	"truce/gpu"
	"truce/internal/gputest"
	"truce/internal/memory"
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

func TestAVastBoardIsCutShortAndStopsNoOther(t *testing.T) {
	queens, _ := sim.Preset("two-queens")
	queens.Players[0].Threatens = 0b11
	knights, _ := sim.Preset("two-knights")
	const small, large = 128 << 20, 256 << 20
	folder, entries := Folder(t.TempDir()), Entries([]sim.Scenario{queens, knights, queens}, DefaultMoves)
	if err := cmp.Or(folder.Create(Plan{Base: queens}, DefaultMoves), Play(t.Context(), entries, Options{Memory: small}, folder.Save)); err != nil {
		t.Fatal(err)
	}
	var stored [3]Entry
	for i, e := range entries {
		var ok bool
		stored[i], ok = folder.Load(e, small)
		_, keptWithMore := folder.Load(e, large)
		if vast := i != 1; !ok || stored[i].CutShort != vast || (stored[i].Moves < DefaultMoves) != vast || keptWithMore == vast {
			t.Errorf("entry %d is stored (%v, %v) as %+v", e.Number, ok, keptWithMore, stored[i])
		}
	}
	if stored[0].BoardHash != stored[2].BoardHash || !strings.Contains(stored[0].remark(), "Cut at") {
		t.Errorf("one game gives %+v and %+v", stored[0], stored[2])
	}
}

func TestAFolderOutlastsAChangeOfCreditOrAlias(t *testing.T) {
	folder := Folder(t.TempDir())
	for i, c := range []struct{ credit, piece string }{{"old", "vazir"}, {"new", "wazir"}, {"new", "fers"}} {
		base, _ := sim.ParseScenario(fmt.Appendf(nil, "credit = %q\n[[player]]\npiece = %q", c.credit, c.piece))
		if err := folder.Create(Plan{Family: Threats, Base: base}, 9); errors.Is(err, ErrOtherPlan) != (i == 2) {
			t.Errorf("%v gives %v", c, err)
		}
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
		finish(b.Context(), Entry{Scenario: scenarios[i*61%len(scenarios)], Moves: DefaultMoves}, nil, &budget{memory: memory.Default()})
	}
}
