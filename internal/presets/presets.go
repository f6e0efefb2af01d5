// Package presets holds the built-in scenarios and layouts.
package presets

import (
	"embed"
	"slices"
	"sync"

	"truce/armies"
	"truce/internal/text"
	"truce/sim"
)

//go:embed *.toml layouts
var files embed.FS

// Names lists the scenarios in the order in which to meet them.
var Names = []string{
	"two-knights", "three-knights", "three-cyclic", "four-knights", "five-knights",
	"two-teams", "bully", "self-threat", "five-mixed",
	"knight-antelope", "aspbad-spehbed", "aspbad-vazir-antelope", "knight-eland-vazir",
	"two-kings", "two-queens", "hex-two-knights", "hex-three-knights", "hex-three-cyclic", "hex-self-threat",
}

// Find returns the scenario with a name, in any letter case.
func Find(name string) (sim.Scenario, error) { return find(name, Names, "", sim.ParseScenario) }

func find[Preset sim.Scenario | armies.Layout](name string, names []string, folder string, parse func([]byte) (Preset, error)) (none Preset, err error) {
	if !slices.Contains(names, text.Fold(name)) {
		return none, text.Unknown("preset", name, names)
	}
	data, err := files.ReadFile(folder + text.Fold(name) + ".toml")
	if err != nil {
		return none, err
	}
	return parse(data)
}

// All returns a copy of every scenario, in the order of Names.
func All() []sim.Scenario {
	all := make([]sim.Scenario, len(Names))
	for i, s := range scenarios() {
		all[i] = s.Clone()
	}
	return all
}

var scenarios = sync.OnceValue(func() []sim.Scenario {
	all := make([]sim.Scenario, len(Names))
	for i, name := range Names {
		var err error
		if all[i], err = Find(name); err != nil {
			panic(err) // the files are part of the program
		}
	}
	return all
})
