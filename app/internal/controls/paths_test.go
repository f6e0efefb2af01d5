package controls

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTypedPathsAreReadAsPeopleMeanThem(t *testing.T) {
	home, _ := os.UserHomeDir()
	folder, _ := os.Getwd()
	for typed, want := range map[string]string{
		"a b.toml":          filepath.Join(folder, "a b.toml"),
		`"a b.toml"`:        filepath.Join(folder, "a b.toml"),
		`"` + home + `"`:    home,
		"~":                 home,
		"~/x":               filepath.Join(home, "x"),
		"~x":                filepath.Join(folder, "~x"),
		"..":                filepath.Dir(folder),
		"/top/../elsewhere": filepath.VolumeName(folder) + filepath.FromSlash("/elsewhere"),
	} {
		if got := resolvePath(typed, folder); got != want {
			t.Errorf("%s is read as %s, want %s", typed, got, want)
		}
	}
}
