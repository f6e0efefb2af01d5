package shell

import (
	"image/color"
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/internal/palette"
	"truce/internal/text"
)

// Tell shows a message until the user closes it.
func (sh *Shell) Tell(title, message string) {
	label := &widget.Label{Text: text.Shorten(message, 1200), Wrapping: fyne.TextWrapWord}
	d := sh.show(title, label)
	d.Resize(fyne.NewSize(520, 0))
	d.Resize(fyne.NewSize(520, 0)) // the text's height is known only once it has been wrapped
}

func (sh *Shell) show(title string, content fyne.CanvasObject) dialog.Dialog {
	d := dialog.NewCustom(title, "Close", content, sh.Window)
	d.Show()
	sh.onKey(fyne.KeyReturn, d.Hide)
	return d
}

// onKey says what a key does while the dialog that has just been shown is on top, and none of its
// controls has the keyboard.
func (sh *Shell) onKey(key fyne.KeyName, give func()) {
	overlays := sh.Window.Canvas().Overlays()
	maps.DeleteFunc(sh.answers, func(a answer, _ func()) bool { return !slices.Contains(overlays.List(), a.dialog) })
	sh.answers[answer{overlays.Top(), key}] = give
}

type answer struct {
	dialog fyne.CanvasObject
	key    fyne.KeyName
}

// answered reports whether the dialog on top has taken a key.
func (sh *Shell) answered(key fyne.KeyName) bool {
	give := sh.answers[answer{sh.Window.Canvas().Overlays().Top(), key}]
	if give != nil {
		give()
	}
	return give != nil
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
	picker := controls.NewColorPicker(slices.Concat(swatches, palette.Safe), current, func(c color.RGBA) {
		sh.ClosePopUp()
		picked(c)
	})
	sh.PopUp(picker, fyne.CurrentApp().Driver().AbsolutePositionForObject(under).AddXY(0, under.Size().Height), fyne.Size{})
}

// AskTexts shows a form, until it is canceled or accept takes it. Return in any Entry presses OK.
func (sh *Shell) AskTexts(title string, accept func() error, items ...*widget.FormItem) {
	complaint := controls.Paragraph("")
	box := dialog.NewCustomWithoutButtons(title, container.NewVBox(widget.NewForm(items...), controls.Sized(0, 40, complaint)), sh.Window)
	dismiss := func() { sh.Window.Canvas().Unfocus(); box.Hide() }
	submit := func() {
		if err := accept(); err != nil {
			controls.ShowNote(complaint, controls.Sentence(err), widget.DangerImportance)
		} else {
			dismiss()
		}
	}
	box.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", dismiss), &widget.Button{Text: "OK", Importance: widget.HighImportance, OnTapped: submit}})
	box.Resize(fyne.NewSize(520, 0))
	box.Show()
	var first *controls.Entry
	for _, item := range slices.Backward(items) {
		if entry, ok := item.Widget.(*controls.Entry); ok {
			entry.OnSubmitted = func(string) { submit() }
			first = entry
		}
	}
	sh.Window.Canvas().Focus(first)
	first.SelectAll()
}

// ClosePopUp closes what PopUp has opened, if it is still there.
func (sh *Shell) ClosePopUp() {
	if sh.popUp != nil && sh.Window.Canvas().Overlays().Top() == sh.popUp {
		controls.Dismiss(sh.Window.Canvas())
	}
	sh.popUp = nil
}
