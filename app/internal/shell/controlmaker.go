package shell

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"truce/app/internal/controls"
)

// ControlMaker makes controls that explain themselves in the status bar, and that a Locator can find.
type ControlMaker struct {
	shell   *Shell
	locator *Locator
	onUsed  func()
}

// Name lets a Locator find a control. Buttons and sliders from this maker have their names already.
func (m *ControlMaker) Name(name string, control fyne.CanvasObject) { m.locator.add(name, control) }

// Button returns a button. Its name is its label or, if it starts without one, its hint up to any parenthesis.
func (m *ControlMaker) Button(label string, icon fyne.Resource, hint string, onTapped func()) *controls.Button {
	b := controls.NewButton(label, icon, hint, m.shell.Status.SetHint, func() {
		m.onUsed()
		onTapped()
	})
	meaning, _, _ := strings.Cut(hint, " (")
	m.Name(cmp.Or(label, meaning), b)
	return b
}

// Slider returns a slider that calls changed as it is moved, and ended when it is let go.
func (m *ControlMaker) Slider(name, hint string, least, most int, changed func(int), ended func()) *controls.Slider {
	onEnded := func() {
		m.ReleaseKeyboard()
		ended()
	}
	s := controls.NewSlider(least, most, changed, onEnded, func(inside bool) {
		if inside {
			m.shell.Status.SetHint(hint)
		} else {
			m.shell.Status.SetHint("")
		}
	})
	m.Name(name, s)
	return s
}

// LabeledSlider is Slider with its name and its value above it.
func (m *ControlMaker) LabeledSlider(name, hint string, least, most int, changed func(int), ended func()) *controls.LabeledSlider {
	return controls.NewLabeledSlider(name, m.Slider(name, hint, least, most, changed, ended))
}

// ReleaseKeyboard takes the keyboard from a control that has been used, so that keys run commands again.
func (m *ControlMaker) ReleaseKeyboard() { m.shell.Window.Canvas().Unfocus() }
