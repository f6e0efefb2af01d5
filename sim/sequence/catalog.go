package sequence

import (
	"slices"
	"strings"

	"truce/sim"
)

// published says how to get each of the OEIS's sequences of this game.
var published = []struct {
	number, preset string
	kind           Kind
	player         int
	offset         int64
}{
	{"A308885", "self-threat", Cells, 0, 1},
	{"A392177", "two-knights", Cells, 0, 1},
	{"A392178", "two-knights", Cells, 1, 1},
	{"A392179", "two-knights", Cells, Empty, 1},
	{"A392180", "two-knights", "balance", 0, 0},
	{"A393450", "two-kings", Cells, 0, 0},
	{"A393451", "two-kings", Cells, 1, 0},
	{"A395348", "two-queens", Cells, 0, 0},
	{"A395349", "two-queens", Cells, 1, 0},
	{"A395353", "two-knights", "left-axis", 0, 0},
	{"A395354", "two-knights", "right-axis", 0, 0},
	{"A395355", "two-knights", "signed-order", 0, 0},
	{"A395356", "two-knights", "steps", 0, 1},
	{"A395357", "two-knights", "signed-cells", 0, 0},
	{"A395358", "two-knights", "rings", 0, 0},
	{"A395359", "two-knights", "rings", 1, 0},
	{"A395362", "hex-self-threat", Cells, 0, 0},
	{"A395365", "hex-two-knights", Cells, 0, 0},
	{"A395366", "hex-two-knights", Cells, 1, 0},
	{"A395367", "hex-two-knights", Cells, Empty, 0},
	{"A395486", "two-knights", "signed-pieces", 0, 0},
	{"A395506", "two-knights", "occupied-turns", 0, 1},
	{"A395507", "two-knights", "ranks", 0, 1},
	{"A395645", "three-knights", Cells, 0, 1},
	{"A395646", "three-knights", Cells, 1, 1},
	{"A395647", "three-knights", Cells, 2, 1},
	{"A395648", "three-knights", Cells, Empty, 1},
	{"A395649", "three-knights", "turns", 0, 0},
	{"A396330", "three-cyclic", Cells, 0, 1},
	{"A396331", "three-cyclic", Cells, 1, 1},
	{"A396332", "three-cyclic", Cells, 2, 1},
	{"A396653", "hex-three-knights", Cells, 0, 1},
	{"A396654", "hex-three-knights", Cells, 1, 1},
	{"A396655", "hex-three-knights", Cells, 2, 1},
	{"A396656", "hex-three-cyclic", Cells, 0, 1},
	{"A396657", "hex-three-cyclic", Cells, 1, 1},
	{"A396658", "hex-three-cyclic", Cells, 2, 1},
}

// Entry is a sequence that the OEIS has.
type Entry struct {
	Number, Preset string
	Sequence
}

// Catalog returns the published sequences, by number.
func Catalog() (entries []Entry) {
	all := sim.Presets()
	for _, p := range published {
		entries = append(entries, Entry{p.number, p.preset, Sequence{all[slices.Index(sim.PresetNames(), p.preset)], p.kind, p.player, p.offset}})
	}
	return entries
}

// ByNumber returns the sequence with an A-number, in any letter case.
func ByNumber(number string) (Entry, bool) {
	return findEntry(func(e Entry) bool { return strings.EqualFold(e.Number, number) })
}

// Published returns the OEIS's entry for a sequence, if it is known to have one.
func (s Sequence) Published() (Entry, bool) {
	return findEntry(func(e Entry) bool {
		return e.Kind == s.Kind && (e.Player == s.Player || !s.Kind.Definition().PerPlayer) && e.Scenario.SameGame(s.Scenario)
	})
}

// PublishedFor returns the published sequences of a game.
func PublishedFor(s sim.Scenario) []Entry {
	return slices.DeleteFunc(Catalog(), func(e Entry) bool { return !e.Scenario.SameGame(s) })
}

func findEntry(matches func(Entry) bool) (Entry, bool) {
	for _, e := range Catalog() {
		if matches(e) {
			return e, true
		}
	}
	return Entry{}, false
}
