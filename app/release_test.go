package app

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"truce/app/internal/armiestab"
	"truce/app/internal/hextab"
	"truce/app/internal/shelltest"
	"truce/app/internal/spiraltab"
)

func TestTheStateFolderOfTheFirstReleaseComesBackWhole(t *testing.T) {
	const release = "../testdata/release-1/state"
	folder := t.TempDir()
	err := os.CopyFS(folder, os.DirFS(release))
	if err != nil {
		t.Fatal(err)
	}
	w := shelltest.Open(t, folder, Options{}, spiraltab.Info, armiestab.Info, hextab.Info)
	if title := w.Window.Title(); !strings.Contains(title, "The formula") {
		t.Errorf("it starts with %q, and not at the lesson's formula", title)
	}
	for _, c := range []struct{ command, title, facts string }{
		{"Savanna", "40 × 30", "Tick"},
		{"Armies", "(edited)", "6 armies"},
		{"Spiral", "5 × knight (edited)", "Move 1,234"},
	} {
		w.Choose(c.command)
		w.Await(c.command, func() bool {
			return strings.Contains(w.Window.Title(), c.title) && strings.Contains(w.Status.Facts(), c.facts)
		})
	}
	if w.DialogText() != "" || !slices.Equal(w.Files.Recent(), []string{"/games/scenario.toml"}) {
		t.Errorf("the user is told %q, and the recent files are %q", w.DialogText(), w.Files.Recent())
	}
	w.Close()
	for _, name := range []string{"armies.toml", "spiral.toml", "favorites.toml"} {
		before, _ := os.ReadFile(filepath.Join(release, name))
		after, _ := os.ReadFile(filepath.Join(folder, name))
		if len(before) == 0 || string(after) != string(before) {
			t.Errorf("%s now holds\n%s", name, after)
		}
	}
}
