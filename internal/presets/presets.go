// Package presets holds the built-in scenarios and layouts.
package presets

import (
	"embed"
	"slices"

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
}

// Find returns the scenario with a name, in any letter case.
func Find(name string) (sim.Scenario, error) {
	if !slices.Contains(Names, text.Fold(name)) {
		return sim.Scenario{}, text.Unknown("preset", name, Names)
	}
	data, err := files.ReadFile(text.Fold(name) + ".toml")
	if err != nil {
		return sim.Scenario{}, err
	}
	return sim.ParseScenario(data)
}

// All returns every scenario, in the order of Names.
func All() []sim.Scenario {
	all := make([]sim.Scenario, len(Names))
	for i, name := range Names {
		var err error
		if all[i], err = Find(name); err != nil {
			panic(err) // the files are part of the program
		}
	}
	return all
}
