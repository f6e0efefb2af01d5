//go:build linux && cgo

package e2e

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"truce/app/internal/document"
	"truce/armies"
	"truce/armies/edit"
)

// scripts/other-systems sets these.
var (
	otherProgram = flag.String("jobs.program", "", "do the main jobs with this program, not with a fresh build")
	otherDisplay = flag.String("jobs.display", "", "do the main jobs on this X display, not on a new Xvfb")
)

// This test looks only at the screen and at the files that a user would get, so that it also serves on other systems.
func TestTheThreeMainJobs(t *testing.T) {
	w := newScreen(t)
	if *otherProgram != "" {
		w.binary = *otherProgram
	}
	if *otherDisplay != "" {
		w.env = append(w.env, "DISPLAY="+*otherDisplay)
	}
	keepScreenshot := func(name string) {
		w.command("import", "-window", w.id, filepath.Join(t.ArtifactDir(), name+".png")).Run()
	}
	w.start("two-knights")

	for range 3 {
		w.tap("Add player")
	}
	picture := w.box("Picture")
	before := w.screenshot()
	w.await("the board to grow", func() bool { return !same(before, w.screenshot(), picture) })
	w.tap("Go to")
	w.enter("100k")
	w.press("ctrl+s")
	w.tap("New Folder")
	w.enter("my games")
	keepScreenshot("chooser")
	w.enter("five")
	five := w.awaitFile("my games/five.toml").Content.(document.Game)
	keepScreenshot("spiral")

	w.press("ctrl+e")
	w.press("Return")
	w.enter("board")
	exported := w.awaitFile("my games/board.png").Content.(document.Game)
	if len(five.Scenario.Players) != 5 || !exported.Scenario.SameGame(five.Scenario) || exported.Moves != 100_000 {
		t.Errorf("saved %+v, and exported %+v", five.Bookmark, exported.Bookmark)
	}

	pinwheel, _ := armies.Preset("five-pinwheel")
	os.WriteFile(filepath.Join(w.folder, "pinwheel.toml"), pinwheel.TOML(), 0o644)
	w.press("ctrl+o")
	w.enter("../pinwheel.toml")
	figures := w.figuresArea()
	before = w.screenshot()
	w.hold(w.inSquare(0.6, 8.0/15), w.inSquare(0.655, 0.555))
	w.await("the areas to change", func() bool { return !same(before, w.screenshot(), figures) })
	keepScreenshot("armies")
	w.xdotool("mouseup", "1")
	w.press("ctrl+s")
	w.await("the dragged layout in its file", func() bool {
		return !edit.SameCamps(pinwheel, w.awaitFile("pinwheel.toml").Content.(document.Layout).Layout)
	})
	w.press("ctrl+q")
	w.expectCleanExit()
}
