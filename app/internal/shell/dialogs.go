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

// Dialogs shows messages, forms and pop-ups over the window.
type Dialogs struct {
	window fyne.Window
	popUp  *widget.PopUp
	keys   map[dialogKey]func()
}

func newDialogs(window fyne.Window) *Dialogs {
	return &Dialogs{window: window, keys: map[dialogKey]func(){}}
}

// Tell shows a message until the user closes it.
func (d *Dialogs) Tell(title, message string) {
	label := &widget.Label{Text: text.Shorten(message, 1200), Wrapping: fyne.TextWrapWord}
	box := d.show(title, label)
	box.Resize(fyne.NewSize(520, 0))
	box.Resize(fyne.NewSize(520, 0)) // the text's height is known only once it has been wrapped
}

func (d *Dialogs) show(title string, content fyne.CanvasObject) dialog.Dialog {
	box := dialog.NewCustom(title, "Close", content, d.window)
	box.Show()
	d.onKey(fyne.KeyReturn, box.Hide)
	return box
}

// covered reports whether a dialog or a pop-up is open.
func (d *Dialogs) covered() bool { return d.window.Canvas().Overlays().Top() != nil }

// dialogKey is a key that is pressed while a dialog is on top.
type dialogKey struct {
	dialog fyne.CanvasObject
	key    fyne.KeyName
}

// onKey says what a key does while the dialog that has just been shown is on top, and none of its
// controls has the keyboard.
func (d *Dialogs) onKey(key fyne.KeyName, action func()) {
	overlays := d.window.Canvas().Overlays()
	maps.DeleteFunc(d.keys, func(k dialogKey, _ func()) bool { return !slices.Contains(overlays.List(), k.dialog) })
	d.keys[dialogKey{overlays.Top(), key}] = action
}

// takeKey gives a key to the dialog on top, and reports whether that had a use for it.
func (d *Dialogs) takeKey(key fyne.KeyName) bool {
	action := d.keys[dialogKey{d.window.Canvas().Overlays().Top(), key}]
	if action != nil {
		action()
	}
	return action != nil
}

// PopUp shows content over the window until the user clicks elsewhere or presses Escape.
func (d *Dialogs) PopUp(content fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	d.window.Canvas().Unfocus()
	d.popUp = widget.NewPopUp(content, d.window.Canvas())
	d.popUp.Resize(size.Max(d.popUp.MinSize()))
	d.popUp.ShowAtPosition(at)
}

// AskColor offers colors under a control.
func (d *Dialogs) AskColor(under fyne.CanvasObject, swatches palette.Palette, current color.RGBA, picked func(color.RGBA)) {
	picker := controls.NewColorPicker(slices.Concat(swatches, palette.Safe), current, func(c color.RGBA) {
		d.ClosePopUp()
		picked(c)
	})
	d.PopUp(picker, fyne.CurrentApp().Driver().AbsolutePositionForObject(under).AddXY(0, under.Size().Height), fyne.Size{})
}

// AskTexts shows a form, until it is canceled or accept takes it. Return in any Entry presses OK.
func (d *Dialogs) AskTexts(title string, accept func() error, items ...*widget.FormItem) {
	problem := controls.Paragraph("")
	box := dialog.NewCustomWithoutButtons(title, container.NewVBox(widget.NewForm(items...), controls.Sized(0, 40, problem)), d.window)
	dismiss := func() {
		d.window.Canvas().Unfocus()
		box.Hide()
	}
	submit := func() {
		if err := accept(); err != nil {
			controls.ShowNote(problem, controls.Sentence(err), widget.DangerImportance)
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
	d.window.Canvas().Focus(first)
	first.SelectAll()
}

// ClosePopUp closes what PopUp has opened, if it is still there.
func (d *Dialogs) ClosePopUp() {
	if d.popUp != nil && d.window.Canvas().Overlays().Top() == d.popUp {
		controls.Dismiss(d.window.Canvas())
	}
	d.popUp = nil
}
