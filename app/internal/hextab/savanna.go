package hextab

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"fyne.io/fyne/v2"

	"truce/app/internal/document"
	"truce/app/internal/editor"
	"truce/app/internal/runner"
	"truce/app/internal/shell"
	"truce/app/internal/viewer"
	"truce/gpu"
	"truce/internal/count"
	"truce/sim/grid"
	"truce/sim/hex/savanna"
)

// world is the savanna's room.
type world struct {
	tab    *Tab
	page   *shell.Page
	desk   editor.Editor[work]
	runner *runner.Savanna
	inbox  viewer.Inbox[runner.SavannaFrame]
	frame  runner.SavannaFrame // the newest; its Serial is 0 until there is one
	era    *era                // the one that the runner has been given
	past   shelf               // used only on the runner's goroutine

	transport viewer.PlaybackBar
	figures   viewer.Readout
	stage     fyne.CanvasObject
	view      *worldView
	sidebar   *sidebar
	exporting exportChoices

	memento *shell.StateFile
	stored  storedMark
}

// storedMark tells whether a world has changed since it was stored for the next start.
type storedMark struct {
	serial int
	view   grid.Region
}

func newWorld(t *Tab) *world {
	w := &world{tab: t, page: t.page, exporting: defaultExport}
	w.desk = editor.Editor[work]{Page: t.page, Noun: "World", Name: work.name, OnChanged: w.deskChanged, OwnSaving: true}
	w.runner = runner.StartSavanna(t.page.Backends.Switch, 0, func(f runner.SavannaFrame) { w.inbox.Put(w.page, f, w.showFrame) })
	w.memento = t.page.State.LargeFile(stateFile, w.toStore)
	w.view = newWorldView(w)
	w.sidebar, w.stage = newSidebar(w), w.buildStage()
	w.desk.Start(work{Config: savanna.DefaultConfig(), era: &era{}})
	w.sidebar.showRecipe(w.desk.Now().Config)
	return w
}

// start shows doc, or else the last world, or else a new one already running. The last world is
// always one undo away.
func (w *world) start(doc *document.Document) {
	w.memento.LoadDocument(document.Hex, func(last *document.Document) {
		switch {
		case w.era != nil: // the user has been quicker
			return
		case last != nil:
			stored := last.Content.(document.Savanna)
			first := workOf(stored)
			first.unsaved = new(w.page.Unsaved())
			w.desk.Start(first)
			w.view.camera.ShowRegion(stored.View)
		case doc == nil:
			defer w.runner.Run()
		}
		if w.deskChanged(); doc != nil {
			w.load(*doc)
		}
	})
}

func (w *world) load(doc document.Document) {
	opened := doc.Content.(document.Savanna)
	w.runner.Pause()
	w.desk.Load(workOf(opened), doc)
	w.view.camera.ShowRegion(opened.View)
	if opened.Saved == nil {
		w.runner.GoTo(opened.Ticks)
	}
}

func (w *world) close() error {
	defer w.runner.Close()
	if w.era != nil {
		w.stored.serial = -1 // the last frames may not have been shown
	}
	return w.memento.Close()
}

// toStore returns nil if the world is stored already.
func (w *world) toStore() func(io.Writer) error {
	view := w.view.camera.OwnRegion()
	now := storedMark{w.frame.Serial, *cmp.Or(view, &grid.Region{})}
	if now == w.stored || w.era == nil {
		return nil
	}
	w.stored = now
	return func(to io.Writer) error { return w.write(context.Background(), to, view) }
}

// write saves a copy, so that the world need not wait for the disk.
func (w *world) write(ctx context.Context, to io.Writer, view *grid.Region) error {
	return w.copy().Save(ctx, to, view)
}

// copy is for the background.
func (w *world) copy() (c *savanna.State) {
	w.runner.View(func(live *savanna.State) { c = live.Clone() })
	return c
}

func (w *world) remember() {
	if w.frame.Moving() {
		w.memento.SaveAfter(20 * time.Second)
	} else {
		w.memento.SaveAfter(time.Second)
	}
}

func (w *world) parts() (sidebar, stage fyne.CanvasObject, menus shell.Menus) {
	return w.sidebar.content, w.stage, w.menus()
}

func (w *world) shown() { w.showFrame(w.frame) }

func (w *world) showFrame(f runner.SavannaFrame) {
	if w.frame = f; f.Serial == 0 {
		return
	}
	w.remember()
	if !w.figures.Due(f.Moving()) {
		w.view.camera.Repaint()
		return
	}
	w.figures.ShowSeek(w.page, "Running to tick "+count.Short(float64(f.Goal.Tick())), f.Now.Tick(), f.Goal.Tick(), w.runner.Pause)
	if w.tab.showing(inWorld) { // a change to a hidden label would still repaint the window
		w.transport.ShowMoving(f.Moving())
		w.view.camera.Repaint()
		w.sidebar.showBooks(f)
		w.page.SetFacts(w.facts())
	}
}

func (w *world) facts() string {
	f := w.frame
	facts := "Tick " + count.Full(f.Now.Tick())
	if phase := f.Now.Phase(); !f.Moving() && f.Config.Schedule == savanna.Colored {
		if phase > 0 {
			facts += fmt.Sprintf(" and %d of %d phases", phase, savanna.Phases)
		}
		facts += fmt.Sprintf("  ·  color %d is next", savanna.PhaseColors(f.Config.Seed, f.Now.Tick())[phase])
	}
	if f.Rate > 0 {
		facts += fmt.Sprintf("  ·  %s ticks/s", count.Short(f.Rate))
	}
	return facts + "  ·  " + w.page.Backends.Describe("", cmp.Or(f.Backend, gpu.CPU))
}
