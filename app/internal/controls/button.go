package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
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

// SetEnabled enables or disables the button.
func (b *Button) SetEnabled(enabled bool) {
	if enabled && b.Disabled() {
		b.Enable()
	} else if !enabled && !b.Disabled() {
		b.Disable()
	}
}

// SetSelected shows whether the button is the current choice.
func (b *Button) SetSelected(selected bool) {
	importance := widget.MediumImportance
	if selected {
		importance = widget.HighImportance
	}
	if importance != b.Importance {
		b.Importance = importance
		b.Refresh()
	}
}

// Clickable makes a button of content that takes no input itself.
func Clickable(content fyne.CanvasObject, selected bool, onTapped func()) fyne.CanvasObject {
	b := sketch.NewButton(fyne.Size{}, func(*sketch.Sketch) {}, onTapped)
	b.SetSelected(selected)
	return container.NewStack(b, content)
}
