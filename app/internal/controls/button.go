package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Entry is a one-line text field that gives up the keyboard on Escape.
type Entry struct {
	widget.Entry
	OnLeft func() // called when it loses the keyboard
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
	if key.Name != fyne.KeyEscape {
		e.Entry.TypedKey(key)
	} else {
		leave()
	}
}

// leave is what Escape does in a control that has the keyboard.
func leave() { Dismiss(fyne.CurrentApp().Driver().AllWindows()[0].Canvas()) }

// SetQuietly changes the text without calling OnChanged.
func (e *Entry) SetQuietly(text string) {
	onChanged := e.OnChanged
	e.OnChanged = nil
	e.SetText(text)
	e.OnChanged = onChanged
}

// SelectAll marks the text, so that typing replaces it.
func (e *Entry) SelectAll() { e.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// Dismiss frees the keyboard, and closes the dialog or pop-up on top if there is one. A field
// that is hidden while it has the keyboard would blink, and so repaint the window, unseen.
func Dismiss(c fyne.Canvas) {
	c.Unfocus()
	if popUp, ok := c.Overlays().Top().(*widget.PopUp); ok {
		popUp.Hide()
	}
}

// Button is a button that explains itself while the pointer is on it.
type Button struct {
	widget.Button
	hint   string
	onHint func(string)
}

// NewButton returns a button that passes hint to onHint when the pointer comes, and "" when it goes.
func NewButton(label string, icon fyne.Resource, hint string, onHint func(string), onTapped func()) *Button {
	b := &Button{hint: hint, onHint: onHint}
	b.Text, b.Icon, b.OnTapped = label, icon, onTapped
	b.ExtendBaseWidget(b)
	return b
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(e *desktop.MouseEvent) {
	b.Button.MouseIn(e)
	b.onHint(b.hint)
}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() {
	b.Button.MouseOut()
	b.onHint("")
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if b.Button.TypedKey(key); key.Name == fyne.KeyEscape {
		leave()
	}
}

// SetEnabled enables or disables the button.
func (b *Button) SetEnabled(enabled bool) {
	if enabled && b.Disabled() {
		b.Enable()
	} else if !enabled && !b.Disabled() {
		b.Disable()
	}
}

// SetSelected shows whether what the button stands for is in force.
func (b *Button) SetSelected(lit bool) {
	importance := widget.MediumImportance
	if lit {
		importance = widget.HighImportance
	}
	if importance != b.Importance {
		b.Importance = importance
		b.Refresh()
	}
}

// NewSelect returns a drop-down list of different options, with one chosen, or none for −1.
func NewSelect(options []string, chosen int, onChosen func(int)) *widget.Select {
	s := widget.NewSelect(options, nil)
	s.SetSelectedIndex(chosen)
	s.OnChanged = func(string) { onChosen(s.SelectedIndex()) }
	return s
}
