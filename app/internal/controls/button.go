package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"truce/internal/sketch"
)

// Button is a button that explains itself while the pointer is on it.
type Button struct {
	widget.Button
	hint   string
	onHint func(string)
}

// NewPlainButton returns a button whose label says all.
func NewPlainButton(label string, onTapped func()) *Button {
	return NewButton(label, nil, "", func(string) {}, onTapped)
}

// NewButton returns a button that passes hint to onHint when the pointer comes, and "" when it goes.
func NewButton(label string, icon fyne.Resource, hint string, onHint func(string), onTapped func()) *Button {
	b := &Button{hint: hint, onHint: onHint}
	b.Text, b.Icon = label, icon
	b.OnTapped = onTapped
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
	b.Button.TypedKey(key)
	if key.Name == fyne.KeyEscape {
		sketch.Escape(b)
	}
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(e *fyne.PointEvent) {
	b.onHint("")
	b.Button.Tapped(e)
}

// SetHint changes what the button says of itself.
func (b *Button) SetHint(hint string) { b.hint = hint }

// SetEnabled enables or disables the button.
func (b *Button) SetEnabled(enabled bool) { setEnabled(b, enabled) }

// setEnabled redraws only if that is a change.
func setEnabled(control fyne.Disableable, enabled bool) {
	if enabled && control.Disabled() {
		control.Enable()
	} else if !enabled && !control.Disabled() {
		control.Disable()
	}
}

// Accent gives the button the theme's color, and returns it. That is for Play, and for what Return does in a dialog.
func (b *Button) Accent() *Button {
	b.Importance = widget.HighImportance
	return b
}

// Flat takes away the button's background, and returns it. That is for an icon in a row of others.
func (b *Button) Flat() *Button {
	b.Importance = widget.LowImportance
	return b
}
