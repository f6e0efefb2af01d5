package sketch

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Entry is a one-line text field that gives up the focus on Escape.
type Entry struct {
	widget.Entry
	OnLeft func() // called when it loses the focus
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
	if popUp, ok := c.Overlays().Top().(*widget.PopUp); ok {
		popUp.Hide()
	}
}
