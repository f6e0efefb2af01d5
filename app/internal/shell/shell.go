// Package shell is the part of the window that is no world's own: tabs, menus and keys, the status
// bar, dialogs, files, stored state and work in the background. A world takes part as a Tab.
package shell

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"truce/app/internal/controls"
	"truce/app/internal/launch"
	"truce/assets"
)

// Config is what a window is made of.
type Config struct {
	App         fyne.App
	Tabs        []TabInfo
	StateFolder string // where state waits for the next start; "" if nothing can be kept
	Options     launch.Options
	Graphics    Graphics // nil if there is no OpenGL
	// Post runs a function on the main goroutine: fyne.Do, or in a test, a queue.
	Post func(func())
	// Locator learns the names of the controls. It is nil unless a test or a script drives the window.
	Locator *Locator
}

// Shell is the window, as parts with one job each. Their methods are for the main goroutine, unless
// they say otherwise.
type Shell struct {
	Window   fyne.Window
	Tasks    *Tasks
	Status   *StatusBar
	Dialogs  *Dialogs
	Controls *ControlMaker
	Menus    *MenuBar
	State    *StateFolder
	Files    *Files
	Backends *Backends

	pages *pageList
}

var firstSize = fyne.NewSize(1270, 690)

// New builds the window. What the options leave open is as it was at the last quit.
func New(c Config) *Shell {
	c.App.Settings().SetTheme(compactTheme{})
	c.App.SetIcon(fyne.NewStaticResource("truce.png", assets.Icon()))
	window := c.App.NewWindow("Truce")
	welcome := newWelcome()

	sh := &Shell{Window: window, Status: newStatusBar(), Dialogs: newDialogs(window)}
	sh.Tasks = newTasks(c.Post, sh.Status)
	sh.Controls = &ControlMaker{shell: sh, locator: c.Locator, onUsed: welcome.Hide}
	sh.Menus = &MenuBar{window: window, dialogs: sh.Dialogs, onUsed: welcome.Hide}
	sh.State = &StateFolder{shell: sh, path: c.StateFolder, failed: c.StateFolder == ""}
	sh.Files = &Files{shell: sh}
	sh.Backends = newBackends(sh, c.Graphics)
	sh.pages = newPageList(sh, c.Tabs)
	sh.Controls.Name("Facts", sh.Status.facts)
	sh.Controls.Name("Notice", sh.Status.message)

	window.SetOnClosed(func() {
		sh.Tasks.stop()
		sh.Backends.close()
	})
	window.SetCloseIntercept(sh.pages.askToClose)
	window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		if len(dropped) > 0 {
			sh.Files.Open(dropped[0].Path())
		}
	})
	window.SetPadded(false)
	window.SetMaster()
	window.SetContent(container.NewStack(sh.Backends.probe(), sh.pages.layOut(welcome)))
	window.Resize(firstSize) // so that a message at the start is centered

	startedBefore := sh.State.loadSettings()
	sh.Backends.start(c.Options)
	sh.pages.showFirst(c.Options.Document)
	controls.SetVisible(welcome, !startedBefore)
	window.Resize(firstSize)
	return sh
}

// Run shows the window until it is closed, or the process is told to end, or ctx ends.
func (sh *Shell) Run(ctx context.Context) error {
	sh.closeOnSignals(ctx, sh.Backends.allowOpening)
	sh.Window.ShowAndRun()
	return sh.Finish()
}

// Finish waits for the work in the background, and stores the state. The window must have closed.
func (sh *Shell) Finish() error {
	sh.Tasks.stop()
	sh.Tasks.running.Wait()
	return errors.Join(sh.Backends.failure, sh.pages.close(), sh.State.settingsFile.Close())
}
