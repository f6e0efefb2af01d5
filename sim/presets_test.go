package sim

import (
	"io/fs"
	"os"
	"testing"

	"truce/assets"
)

func TestEveryFileIsListedAndDescribed(t *testing.T) {
	if all, _ := fs.Glob(assets.Files(), "scenarios/*"); len(all) != len(presetNames) {
		t.Errorf("%d files and %d names", len(all), len(presetNames))
	}
	for i, s := range Presets() {
		if s.Name == "" || len(s.Description) < 40 {
			t.Errorf("%s does not say what to look for", presetNames[i])
		}
	}
}

func TestPresetsPlayTheVectorsOfTheirNames(t *testing.T) {
	compared := 0
	for i, s := range Presets() {
		data, err := os.ReadFile("../testdata/vectors/" + presetNames[i] + ".toml")
		if err != nil {
			continue
		}
		compared++
		if vector, err := ParseScenario(data); err != nil || !vector.SameGame(s) {
			t.Errorf("%s is another game than its vector (%v)", presetNames[i], err)
		}
	}
	if compared != 10 {
		t.Errorf("%d presets have vectors, want 10", compared)
	}
}
