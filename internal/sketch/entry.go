package sketch

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Entry is a one-line text field that gives up the focus on Escape.
type Entry struct {
	widget.Entry
	OnLeft func() // called when it loses the focus

	invalid     bool
	invalidText string // what it held when it was marked
	onValid     func()
}

// NewEntry returns an empty field.
func NewEntry() *Entry {
	e := &Entry{}
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// FocusLost implements fyne.Focusable.
func (e *Entry) FocusLost() {
	e.Entry.FocusLost()
	e.MarkValid()
	if e.OnLeft != nil {
		e.OnLeft()
	}
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		Escape(e)
		return
	}
	e.Entry.TypedKey(key)
}

// MarkInvalid outlines the field as wrong, until its text changes or it loses the focus. Then it calls onValid.
func (e *Entry) MarkInvalid(onValid func()) {
	e.invalid, e.invalidText, e.onValid = true, e.Text, onValid
	e.Refresh()
}

// MarkValid takes that outline away.
func (e *Entry) MarkValid() {
	if e.invalid {
		e.invalid = false
		e.onValid()
		e.Refresh()
	}
}

// Invalid reports whether the field is outlined as wrong.
func (e *Entry) Invalid() bool { return e.invalid }

// CreateRenderer implements fyne.Widget.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	outline := &canvas.Rectangle{StrokeWidth: 2, CornerRadius: theme.InputRadiusSize(), StrokeColor: color.Transparent}
	return &entryRenderer{e.Entry.CreateRenderer(), e, outline}
}

// entryRenderer adds the outline to Fyne's own.
type entryRenderer struct {
	fyne.WidgetRenderer
	entry   *Entry
	outline *canvas.Rectangle
}

func (r *entryRenderer) Objects() []fyne.CanvasObject {
	if !r.entry.invalid {
		return r.WidgetRenderer.Objects()
	}
	return append(slices.Clone(r.WidgetRenderer.Objects()), r.outline)
}

func (r *entryRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.outline.Resize(size)
}

func (r *entryRenderer) Refresh() {
	if r.entry.Text != r.entry.invalidText {
		r.entry.MarkValid()
	}
	r.outline.StrokeColor = theme.Color(theme.ColorNameError)
	r.outline.Refresh()
	r.WidgetRenderer.Refresh()
}

// SetQuietly changes the text without calling OnChanged.
func (e *Entry) SetQuietly(text string) {
	onChanged := e.OnChanged
	e.OnChanged = nil
	e.SetText(text)
	e.OnChanged = onChanged
}

// SelectAll selects the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// Escape is what the Escape key does in a control that has the focus.
func Escape(control fyne.CanvasObject) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(control); c != nil {
		Dismiss(c)
	}
}

// Dismiss takes the focus away, and closes the dialog or pop-up on top if there is one. A field
// that was hidden with the focus would keep blinking, and so keep repainting the window.
func Dismiss(c fyne.Canvas) {
	c.Unfocus()
	switch top := c.Overlays().Top().(type) {
	case *widget.PopUp:
		top.Hide()
	case interface{ Dismiss() }:
		top.Dismiss()
	}
}
