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

// Choices is a row of buttons of which one is selected.
type Choices struct {
	Content *fyne.Container

	options []Option
	buttons []*controls.Button
	chosen  int
	choose  func(int)
	menus   *MenuBar
}

// Choices returns a row with no button selected. choose is called when one is pressed, and should call Show.
func (m *ControlMaker) Choices(choose func(int), options ...Option) *Choices {
	c := &Choices{Content: container.NewGridWithRows(1), options: options, chosen: -1, choose: choose, menus: m.shell.Menus}
	for i, o := range options {
		if o.Key != "" {
			o.Hint += " (" + KeyName(o.Key) + ")"
		}
		c.buttons = append(c.buttons, m.Button(o.Label, nil, o.Hint, func() { choose(i) }))
		c.Content.Add(c.buttons[i])
	}
	return c
}

// Show selects one button, or none for −1.
func (c *Choices) Show(chosen int) {
	c.chosen = chosen
	for i, b := range c.buttons {
		b.SetSelected(i == chosen)
	}
	c.menus.RefreshChecks()
}

// Chosen returns the option that is selected.
func (c *Choices) Chosen() int { return c.chosen }

// Commands returns the same choices for a menu.
func (c *Choices) Commands(prefix string) (commands []Command) {
	for i, o := range c.options {
		commands = append(commands, Command{Label: prefix + o.Label, Key: o.Key, Run: func() { c.choose(i) }, Checked: func() bool { return c.chosen == i }})
	}
	return commands
}
