package shell_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func (f *fakeTab) edit(state, path string) {
	f.state = state
	f.page.SetUnsaved(true)
	f.page.WorkChanged(path)
}

func TestAnUntouchedWindowOverwritesNothing(t *testing.T) {
	for _, editedIsFirst := range []bool{true, false} {
		folder := t.TempDir()
		edited, tab, _ := open(t, folder)
		untouched, other, _ := open(t, folder)
		if !editedIsFirst {
			edited, untouched, tab = untouched, edited, other
		}
		tab.edit("mine", "")
		edited.Close()
		untouched.Close()
		for range 2 {
			next, tab, _ := open(t, folder)
			if tab.state != "mine" || !tab.page.Unsaved() || len(next.Files.Recent()) > 0 {
				t.Errorf("the next window has %q, and the recent files %q", tab.state, next.Files.Recent())
			}
			next.Close()
		}
	}
}

func TestUnsavedWorkOfEveryWindowStaysWithinReach(t *testing.T) {
	folder := t.TempDir()
	var closers []func()
	for _, work := range []string{"a", "b", "c"} {
		w, tab, _ := open(t, folder)
		if tab.state != "" {
			t.Fatalf("a window has taken %q from one that is open", tab.state)
		}
		tab.edit(work, "")
		w.Await("the work to be stored", func() bool {
			stored, _ := filepath.Glob(filepath.Join(folder, "window-*", "spiral.toml"))
			return len(stored) == len(closers)
		})
		closers = append(closers, w.Close)
	}
	for _, closeWindow := range closers {
		closeWindow()
	}
	w, tab, _ := open(t, folder)
	found := []string{tab.state}
	for _, path := range w.Files.Recent() {
		data, _ := os.ReadFile(path)
		found = append(found, string(data))
	}
	slices.Sort(found)
	if !slices.Equal(found, []string{"a", "b", "c"}) || !strings.Contains(w.Notices.Last(), "Open Recent") {
		t.Errorf("found %q, with the notice %q", found, w.Notices.Last())
	}
}

func TestWindowsMergeTheirRecentFilesAndPreferences(t *testing.T) {
	folder := t.TempDir()
	a, _, _ := open(t, folder)
	b, _, _ := open(t, folder)
	first, second := filepath.Join(folder, "first"), filepath.Join(folder, "second")
	a.Files.NoteRecent(first)
	a.State.SetPreference("speed", "3")
	b.Files.NoteRecent(second)
	b.State.SetPreference("theme", "dark")
	a.Close()
	if got := b.Files.Recent(); !slices.Equal(got, []string{second, first}) {
		t.Errorf("the open window has %q", got)
	}
	b.Close()
	c, _, _ := open(t, folder)
	if got := c.Files.Recent(); !slices.Equal(got, []string{second, first}) || c.State.Preference("speed")+c.State.Preference("theme") != "3dark" {
		t.Errorf("the next window has %q, the speed %q and the theme %q", got, c.State.Preference("speed"), c.State.Preference("theme"))
	}
}

func TestRestoredUnsavedWorkKnowsItsFile(t *testing.T) {
	const path = "/some\nwhere/caf\xe9 \"1\".toml"
	folder := t.TempDir()
	w, tab, _ := open(t, folder)
	tab.edit("a = 1\n", path)
	w.Close()
	w, tab, _ = open(t, folder)
	if got := tab.page.RestoredPath(); got != path || !strings.HasSuffix(w.Window.Title(), "(edited) - Truce") {
		t.Errorf("the path is %q, and the title %q", got, w.Window.Title())
	}
}

func TestTheStateOfTheFirstReleaseComesBack(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "window.toml"), "format = 1\nworld = \"armies\"\nbackend = \"cpu\"\nmemory = \"1073741824\"\nunsaved = [\"armies\"]\nrecent = [\"/a.toml\"]\n")
	writeFile(t, filepath.Join(folder, "armies.toml"), "work")
	w, _, armies := open(t, folder)
	if armies.state != "work" || !armies.page.Unsaved() || w.Backends.Memory != 1<<30 || w.Backends.Switch.Choice() != "cpu" ||
		!slices.Equal(w.Files.Recent(), []string{"/a.toml"}) || w.State.FirstStart() {
		t.Errorf("the window has %+v, %v and %q", armies, w.Backends.Memory, w.Files.Recent())
	}
}
