// Package shell is the part of the window that is no world's own: tabs, menus and keys, the
// status bar, messages, files, and work in the background.
package shell

import (
	"context"
	"errors"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/widgets"
	"truce/internal/document"
)

// Shell is the window. Its methods are for the main goroutine, unless they say otherwise.
type Shell struct {
	Window fyne.Window
	Status *StatusBar

	ctx   context.Context // ends when the window starts to close
	quit  context.CancelFunc
	works sync.WaitGroup
	menus *menus
	popUp *widget.PopUp

	pages                  []*Page
	front                  *Page
	sidebarSlot, stageSlot *fyne.Container

	stateFolder string // "" if nothing can be kept for the next start
	folder      string // where the file chooser starts
	settings    settings
	memento     *Memento
}

// Run shows the window until it is closed or ctx ends. It starts with doc or, if that is nil, with
// what it has kept in stateFolder.
func Run(ctx context.Context, app fyne.App, stateFolder string, worlds []World, doc *document.Document) error {
	app.Settings().SetTheme(compactTheme{})
	app.SetIcon(appIcon)
	sh := &Shell{Window: app.NewWindow("Truce"), Status: newStatusBar(), stateFolder: stateFolder}
	sh.ctx, sh.quit = context.WithCancel(ctx)
	sh.Window.SetOnClosed(sh.quit)
	sh.Window.SetPadded(false)
	sh.Window.SetMaster()
	sh.Window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		if len(dropped) > 0 {
			sh.open(dropped[0].Path())
		}
	})
	sh.layOut(worlds)
	sh.Window.Resize(firstSize) // so that a message at the start is centered

	sh.memento = sh.NewMemento("window.toml", sh.settings.toml)
	sh.memento.Recall(sh.settings.parse)
	first := document.World(sh.settings.world)
	if doc != nil {
		first = doc.World()
	}
	sh.turnTo(sh.pageOf(first), doc)
	sh.Window.Resize(firstSize)
	sh.Window.ShowAndRun()

	sh.quit()
	sh.works.Wait()
	return errors.Join(sh.closePages(), sh.memento.Close())
}

var firstSize = fyne.NewSize(1270, 690)

// Button returns a button that explains itself in the status bar.
func (sh *Shell) Button(label string, icon fyne.Resource, hint string, onTapped func()) *widgets.Button {
	return widgets.NewButton(label, icon, hint, sh.Status.SetHint, onTapped)
}

// Post runs f on the main goroutine, unless the window is closing. Any goroutine may call it.
func (sh *Shell) Post(f func()) {
	// Once Fyne has stopped, it would run f on the caller's goroutine.
	if sh.ctx.Err() == nil {
		fyne.Do(func() {
			if sh.ctx.Err() == nil {
				f()
			}
		})
	}
}

// Background does work on another goroutine, and then calls done with its error on the main one.
// The work's context ends with cancel, or when the window closes.
func (sh *Shell) Background(work func(context.Context) error, done func(error)) (cancel func()) {
	ctx, cancel := context.WithCancel(sh.ctx)
	sh.works.Go(func() {
		defer cancel()
		err := work(ctx)
		sh.Post(func() { done(err) })
	})
	return cancel
}
