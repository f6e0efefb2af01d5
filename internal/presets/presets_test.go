package presets

import (
	"io/fs"
	"os"
	"testing"

	"truce/sim"
)

func TestEveryFileIsListedAndDescribed(t *testing.T) {
	if all, _ := fs.Glob(files, "*.toml"); len(all) != len(Names) {
		t.Errorf("%d files and %d names", len(all), len(Names))
	}
	for i, s := range All() {
		if s.Name == "" || len(s.Description) < 40 {
			t.Errorf("%s does not say what to look for", Names[i])
		}
	}
}

func TestPresetsPlayTheVectorsOfTheirNames(t *testing.T) {
	compared := 0
	for i, s := range All() {
		data, err := os.ReadFile("../../testdata/vectors/" + Names[i] + ".toml")
		if err != nil {
			continue
		}
		compared++
		if vector, err := sim.ParseScenario(data); err != nil || !vector.SameGame(s) {
			t.Errorf("%s is another game than its vector (%v)", Names[i], err)
		}
	}
	if compared != 10 {
		t.Errorf("%d presets have vectors, want 10", compared)
	}
}
