// Package shell is the part of the window that is no world's own: tabs, menus and keys, the
// status bar, messages, files, and work in the background.
package shell

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/go-gl/glfw/v3.3/glfw"

	"truce/app/internal/controls"
	"truce/app/internal/document"
	"truce/app/internal/launch"
	"truce/assets"
	"truce/gpu"
	"truce/internal/memory"
)

// Shell is the window. Its methods are for the main goroutine, unless they say otherwise.
type Shell struct {
	Window   fyne.Window
	Status   *StatusBar
	Backends *gpu.Switch
	Memory   memory.Budget // for boards and savannas

	ctx     context.Context // ends when the window starts to close
	quit    context.CancelFunc
	works   sync.WaitGroup
	menus   *menus
	popUp   *widget.PopUp
	answers map[answer]func()

	context  sharedContext
	demanded gpu.Backend // on the command line, until the user chooses again
	failure  error       // why the window has closed itself

	pages                  []*Page
	front                  *Page
	sidebarSlot, stageSlot *fyne.Container
	welcome                *fyne.Container

	stateFolder string // "" if nothing can be kept for the next start
	forgetful   bool   // the state has not been kept
	folder      string // where the file chooser starts
	settings    settings
	memento     *StateFile
}

// Run shows the window until it is closed, or the process is told to end. What the options leave
// open is as it was kept in stateFolder.
func Run(ctx context.Context, app fyne.App, stateFolder string, worlds []World, options launch.Options) error {
	app.Settings().SetTheme(compactTheme{})
	app.SetIcon(fyne.NewStaticResource("truce.png", assets.Icon()))
	sh := &Shell{Window: app.NewWindow("Truce"), Status: newStatusBar(), stateFolder: stateFolder, forgetful: stateFolder == "", settings: defaultSettings, answers: map[answer]func(){}}
	sh.ctx, sh.quit = context.WithCancel(context.Background())
	sh.Window.SetOnClosed(func() {
		sh.quit()
		sh.context.close()
	})
	sh.Window.SetCloseIntercept(sh.askToClose)
	sh.Window.SetPadded(false)
	sh.Window.SetMaster()
	sh.Window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		if len(dropped) > 0 {
			sh.open(dropped[0].Path())
		}
	})
	probe := onFirstPaint(func(window *glfw.Window) { sh.context.window = window; sh.Post(sh.openContext) })
	sh.Window.SetContent(container.NewStack(container.NewWithoutLayout(probe), sh.layOut(worlds)))
	sh.Window.Resize(firstSize) // so that a message at the start is centered

	sh.memento = sh.NewMemento("window.toml", sh.settings.toml)
	firstStart := !sh.memento.Load(sh.settings.parse)
	sh.setMemory(cmp.Or(options.Memory, sh.settings.memory))
	sh.startBackends(options.Backend)
	sh.showFirst(options.Document)
	controls.SetVisible(sh.welcome, firstStart)
	sh.Window.Resize(firstSize)
	sh.Window.Show()
	sh.closeOnSignals(ctx, func() { sh.context.allowed = true; sh.openContext() })
	app.Run()

	sh.quit()
	sh.works.Wait()
	return errors.Join(sh.failure, sh.closePages(), sh.memento.Close())
}

// showFirst shows a document, or if that is nil, the world that was last in front.
func (sh *Shell) showFirst(doc *document.Document) {
	if doc == nil {
		sh.turnTo(sh.pageOf(document.World(sh.settings.world)), nil)
		return
	}
	notice := sh.pageOf(doc.World()).rescue()
	if doc.Path != "" {
		sh.NoteRecent(doc.Path)
	}
	if sh.turnTo(sh.pageOf(doc.World()), doc); notice != "" {
		sh.Status.SetNotice(notice)
	}
}

var firstSize = fyne.NewSize(1270, 690)

// Button returns a button that explains itself in the status bar.
func (sh *Shell) Button(label string, icon fyne.Resource, hint string, onTapped func()) *controls.Button {
	return controls.NewButton(label, icon, hint, sh.Status.SetHint, func() { sh.welcome.Hide(); onTapped() })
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

// WithProgress is Background for long work, which gets a bar and a Cancel button. If it is canceled,
// done is not called.
func (sh *Shell) WithProgress(doing string, work func(ctx context.Context, progress func(done float64)) error, done func(error)) (cancel func()) {
	byUser := false
	task := sh.Status.StartTask("Cancel", func() { byUser = true; cancel() })
	task.Show(doing, 0)
	shown := time.Now()
	progress := func(done float64) {
		if time.Since(shown) > time.Second/10 {
			shown = time.Now()
			sh.Post(func() { task.Show(doing, done) })
		}
	}
	cancel = sh.Background(func(ctx context.Context) error { return work(ctx, progress) }, func(err error) {
		if task.End(); !errors.Is(err, context.Canceled) {
			done(err)
		} else if byUser {
			sh.Status.SetNotice(doing + " was canceled")
		}
	})
	return cancel
}
