package hextab

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"truce/app/internal/launch"
	"truce/app/internal/shelltest"
	"truce/gpu"
	"truce/sim/hex/savanna"
)

// window is the Hex tab under the test driver.
type window struct {
	*shelltest.Window
	tab *Tab
}

func open(t *testing.T, folder string, options launch.Options) window {
	options.Backend = gpu.CPU
	w, tab := shelltest.OpenTab[*Tab](t, folder, options, Info)
	w.Paint()
	return window{w, tab}
}

// storeSavanna leaves a new savanna in a state folder, as the last run of the window would.
func storeSavanna(t *testing.T, width, height int) (folder string, config savanna.Config) {
	folder, config = t.TempDir(), savanna.DefaultConfig()
	config.Width, config.Height = width, height
	var file bytes.Buffer
	err := savanna.New(config, savanna.Rows).Save(t.Context(), &file, nil)
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, savannaFile), file.Bytes(), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder, config
}

// openSmall opens the tab on a small savanna, which is paused at its start.
func openSmall(t *testing.T) (window, savanna.Config) {
	folder, config := storeSavanna(t, 60, 40)
	w := open(t, folder, launch.Options{})
	w.Await("the stored savanna", func() bool { return w.tab.savanna.frame.Config == config })
	return w, config
}

func (w window) state() *savanna.State { return w.tab.savanna.cloneState() }

// drag presses the pointer in the middle of the picture, and drags it to the right.
func (w window) drag(right float32) {
	viewport := w.tab.savanna.view.camera.Viewport
	from := fyne.NewPos(viewport.Size().Width/2, viewport.Size().Height/2)
	viewport.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: from}, Button: desktop.MouseButtonPrimary})
	viewport.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: from.AddXY(right, 0)}, Dragged: fyne.NewDelta(right, 0)})
	viewport.DragEnd()
}

func TestSteppingMakesTheLibrarysWorld(t *testing.T) {
	w, config := openSmall(t)
	w.Type("rr")
	w.Tap("Step one phase", 0)
	goal := savanna.AfterTicks(2) + 1
	w.Await("two ticks and a phase", func() bool { return w.tab.savanna.frame.Now == goal })
	want := savanna.New(config, savanna.Rows)
	for want.Now() < goal {
		want.Step(goal)
	}
	if got := w.state(); got.Hash() != want.Hash() {
		t.Errorf("the window has %+v, want %+v", got.Count(), want.Count())
	}
}

func TestPaintingIsCountedAndUndone(t *testing.T) {
	w, _ := openSmall(t)
	before := w.state()
	w.Tap("Lions", 0)
	w.drag(200)
	if got := w.state().Count(); got.Lion < before.Count().Lion+5 || got.Lost() != 0 {
		t.Errorf("painting turns %+v into %+v", before.Count(), got)
	}
	w.Choose("Undo")
	if w.state().Hash() != before.Hash() {
		t.Error("undo did not bring the world back")
	}
}

func TestANewWorldHasTheTypedWidth(t *testing.T) {
	w, _ := openSmall(t)
	w.Choose("New World…")
	w.Enter("33")
	w.Await("the new world", func() bool { return w.tab.savanna.frame.Config.Width == 33 })
}

func TestASavannaTooLargeForTheBudgetIsKept(t *testing.T) {
	folder, _ := storeSavanna(t, 2000, 2000)
	stored, _ := os.ReadFile(filepath.Join(folder, savannaFile))
	w := open(t, folder, launch.Options{Memory: 8 << 20})
	w.Await("a word on memory", func() bool { return strings.Contains(w.DialogText(), "would need 16 MiB") })
	w.Await("another savanna", func() bool { return w.tab.savanna.frame.Serial > 0 })
	w.Close()
	if kept, _ := os.ReadFile(filepath.Join(folder, savannaFile)); !bytes.Equal(kept, stored) {
		t.Error("the stored savanna was moved or overwritten")
	}
}
