// Package shell is the part of the window that is no world's own: menus and keys, the status
// bar, messages, and work in the background.
package shell

import (
	"context"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/widgets"
	"truce/internal/text"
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
}

// New returns an empty window, which closes when ctx ends.
func New(ctx context.Context, app fyne.App) *Shell {
	app.Settings().SetTheme(compactTheme{})
	app.SetIcon(appIcon)
	sh := &Shell{Window: app.NewWindow("Truce"), Status: newStatusBar()}
	sh.ctx, sh.quit = context.WithCancel(ctx)
	sh.Window.SetOnClosed(sh.quit)
	sh.Window.SetPadded(false)
	sh.Window.SetMaster()
	return sh
}

// SetContent fills the window above the status bar.
func (sh *Shell) SetContent(content fyne.CanvasObject) {
	sh.Window.SetContent(container.NewBorder(nil, sh.Status.content, nil, nil, content))
	sh.Window.Resize(fyne.NewSize(1270, 690))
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

// Wait cancels the work in the background, and lets it clean up.
func (sh *Shell) Wait() {
	sh.quit()
	sh.works.Wait()
}

// Tell shows a message until the user closes it.
func (sh *Shell) Tell(title, message string) {
	label := &widget.Label{Text: text.Shorten(message, 1200), Wrapping: fyne.TextWrapWord}
	d := dialog.NewCustom(title, "Close", label, sh.Window)
	d.Resize(fyne.NewSize(520, 0))
	d.Show()
	d.Resize(fyne.NewSize(520, 0)) // the text's height is known only once it has been wrapped
}

// PopUp shows content over the window until the user clicks elsewhere or presses Escape.
func (sh *Shell) PopUp(content fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	sh.Window.Canvas().Unfocus()
	sh.popUp = widget.NewPopUp(content, sh.Window.Canvas())
	sh.popUp.Resize(size.Max(sh.popUp.MinSize()))
	sh.popUp.ShowAtPosition(at)
}

// ClosePopUp closes what PopUp has opened, if it is still there.
func (sh *Shell) ClosePopUp() {
	if sh.popUp != nil && sh.Window.Canvas().Overlays().Top() == sh.popUp {
		widgets.Dismiss(sh.Window.Canvas())
	}
	sh.popUp = nil
}
