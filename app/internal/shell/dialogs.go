package shell

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/widgets"
	"truce/internal/palette"
	"truce/internal/text"
)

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

// AskColor offers colors under a control.
func (sh *Shell) AskColor(under fyne.CanvasObject, swatches palette.Palette, current color.RGBA, picked func(color.RGBA)) {
	picker := widgets.NewColorPicker(swatches, current, func(c color.RGBA) {
		sh.ClosePopUp()
		picked(c)
	})
	sh.PopUp(picker, fyne.CurrentApp().Driver().AbsolutePositionForObject(under).AddXY(0, under.Size().Height), fyne.Size{})
}

// AskTexts shows a form whose first item is an Entry, and calls accepted unless it is canceled.
func (sh *Shell) AskTexts(title string, accepted func(), first *widgets.Entry, items ...*widget.FormItem) {
	form := dialog.NewForm(title, "OK", "Cancel", items, func(ok bool) {
		if ok {
			accepted()
		}
	}, sh.Window)
	first.OnSubmitted = func(string) {
		sh.Window.Canvas().Unfocus()
		form.Submit()
	}
	form.Resize(fyne.NewSize(520, 0))
	form.Show()
	sh.Window.Canvas().Focus(first)
}

// ClosePopUp closes what PopUp has opened, if it is still there.
func (sh *Shell) ClosePopUp() {
	if sh.popUp != nil && sh.Window.Canvas().Overlays().Top() == sh.popUp {
		widgets.Dismiss(sh.Window.Canvas())
	}
	sh.popUp = nil
}
