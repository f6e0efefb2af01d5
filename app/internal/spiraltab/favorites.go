package spiraltab

import (
	"fmt"
	"slices"

	"truce/app/internal/shell"
	"truce/internal/tomlfile"
	"truce/sim"
)

const favoritesFormat = 1

// favorites is the scenarios that have been starred in the atlas.
type favorites struct {
	page      *shell.Page
	scenarios []sim.Scenario
	stateFile *shell.StateFile
}

func loadFavorites(page *shell.Page) *favorites {
	f := &favorites{page: page}
	f.stateFile = page.State.File("favorites.toml", f.toml)
	f.stateFile.Load(f.parse)
	return f
}

func (f *favorites) has(s sim.Scenario) bool { return slices.ContainsFunc(f.scenarios, s.SameGame) }

func (f *favorites) toggle(s sim.Scenario) {
	if f.has(s) {
		f.scenarios = slices.DeleteFunc(f.scenarios, s.SameGame)
	} else {
		f.add(s)
	}
	f.stateFile.SaveSoon()
}

func (f *favorites) add(s sim.Scenario) {
	f.scenarios = append(f.scenarios, s)
	if len(f.toml()) > tomlfile.MaxSize {
		f.scenarios = f.scenarios[:len(f.scenarios)-1]
		f.page.Status.SetNotice("There is no room for more favorites; save this one as a scenario")
	}
}

func (f *favorites) toml() []byte {
	file := fmt.Appendf(nil, "format = %d\nscenarios = [\n", favoritesFormat)
	for _, s := range f.scenarios {
		file = fmt.Appendf(file, "  %s,\n", tomlfile.Quote(string(s.TOML())))
	}
	return append(file, "]\n"...)
}

func (f *favorites) parse(data []byte) error {
	file, err := tomlfile.Parse(data, favoritesFormat)
	var texts []string
	if err == nil {
		err = tomlfile.Get(file, "scenarios", "a list of texts", &texts)
	}
	for i, written := range texts {
		if s, bad := sim.ParseScenario([]byte(written)); bad != nil {
			err = fmt.Errorf("favorite %d: %w", i+1, bad)
		} else {
			f.scenarios = append(f.scenarios, s)
		}
	}
	return err
}
