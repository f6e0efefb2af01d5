package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"truce/app/internal/controls"
)

// Option is one of some choices.
type Option struct {
	Label, Hint string
	Key         fyne.KeyName
}

// Choices is a row of buttons of which one is lit.
type Choices struct {
	Content *fyne.Container

	options []Option
	buttons []*controls.Button
	chosen  int
	choose  func(int)
	shell   *Shell
}

// NewChoices returns a row with no button lit. choose is called when one is pressed, and should call Show.
func (sh *Shell) NewChoices(choose func(int), options ...Option) *Choices {
	c := &Choices{Content: container.NewGridWithRows(1), options: options, chosen: -1, choose: choose, shell: sh}
	for i, o := range options {
		if o.Key != "" {
			o.Hint += " (" + KeyName(o.Key) + ")"
		}
		c.buttons = append(c.buttons, sh.Button(o.Label, nil, o.Hint, func() { choose(i) }))
		c.Content.Add(c.buttons[i])
	}
	return c
}

// Show lights one button, or none for −1.
func (c *Choices) Show(chosen int) {
	c.chosen = chosen
	for i, b := range c.buttons {
		b.SetSelected(i == chosen)
	}
	c.shell.RefreshChecks()
}

// Chosen returns the option that is lit.
func (c *Choices) Chosen() int { return c.chosen }

// Commands returns the same choices for a menu.
func (c *Choices) Commands(prefix string) (commands []Command) {
	for i, o := range c.options {
		commands = append(commands, Command{Label: prefix + o.Label, Key: o.Key, Run: func() { c.choose(i) }, Checked: func() bool { return c.chosen == i }})
	}
	return commands
}

// NewSlider returns a slider that explains itself in the status bar.
func (sh *Shell) NewSlider(hint string, least, most int, changed func(int), ended func()) *controls.Slider {
	return controls.NewSlider(least, most, changed, func() { sh.FreeKeys(0); ended() }, func(inside bool) {
		if sh.Status.SetHint(""); inside {
			sh.Status.SetHint(hint)
		}
	})
}

// NewDial is NewSlider with a name and the value above it.
func (sh *Shell) NewDial(name, hint string, least, most int, changed func(int), ended func()) *controls.LabeledSlider {
	return controls.NewLabeledSlider(name, sh.NewSlider(hint, least, most, changed, ended))
}

// FreeKeys is the OnChangeEnded of a slider, which would otherwise keep the keyboard.
func (sh *Shell) FreeKeys(float64) { sh.Window.Canvas().Unfocus() }
