package shell

import (
	"fmt"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/internal/version"
)

const about = `Truce is free software under the MIT license.

The spiral game and its sequences are in the OEIS, from A392177 on; four presets are Jonas Karlsson's. The published armies are Stephen Ainley's, and from Arthur O'Dwyer's "Peaceful Encampments". The schedule of seven colors is from savanna-engine. The safe colors are Masataka Okabe's and Kei Ito's.`

// HelpMenu returns the last menu of a page, with what to say of the page itself.
func (sh *Shell) HelpMenu(title, guide string) Menu {
	return Menu{Title: "Help", Commands: []Command{
		{Label: "What Am I Looking At?", Key: fyne.KeyF1, Run: func() { sh.Tell(title, guide) }},
		{Label: "Keys", Key: "?", Run: sh.showKeys},
		{Label: "About Truce", Run: func() { sh.Tell("Truce "+version.Describe(), about) }},
	}}
}

// newWelcome returns the hint that lies over the picture at the first start, until the first command.
func (sh *Shell) newWelcome() *fyne.Container {
	plate := &canvas.Rectangle{FillColor: theme.Color(theme.ColorNameOverlayBackground), StrokeColor: theme.Color(theme.ColorNamePrimary), StrokeWidth: 1.5, CornerRadius: 6}
	words := widget.NewLabel("Welcome! Change anything on the left, and scroll to zoom. F1 explains the picture, and ? lists the keys.")
	done := widget.NewButton("Got it", func() { sh.welcome.Hide() })
	line := container.NewStack(plate, container.NewPadded(container.NewHBox(words, done)))
	return container.New(layout.NewCustomPaddedLayout(38, 0, 0, 0), container.NewVBox(controls.Sized(1, 0, container.NewCenter(line))))
}

func (c Command) keyName() string {
	name := KeyName(c.Key)
	if c.Modifier&fyne.KeyModifierShift != 0 {
		name = "Shift-" + name
	}
	if c.Modifier&fyne.KeyModifierShortcutDefault != 0 && runtime.GOOS == "darwin" {
		return "Cmd-" + name
	} else if c.Modifier&fyne.KeyModifierShortcutDefault != 0 {
		return "Ctrl-" + name
	}
	return name
}

// showKeys lists the keys of the menus that are in force.
func (sh *Shell) showKeys() {
	const columns = 3
	var keys, labels []string
	for _, c := range sh.menus.commands {
		if c.Key != "" {
			keys, labels = append(keys, c.keyName()), append(labels, strings.TrimSuffix(c.Label, "…"))
		}
	}
	table, rows := container.NewHBox(), (len(keys)+columns-1)/columns
	for first := 0; first < len(keys); first += rows {
		end := min(first+rows, len(keys))
		names := controls.Heading(strings.Join(keys[first:end], "\n"))
		names.Alignment = fyne.TextAlignTrailing
		table.Add(names)
		table.Add(widget.NewLabel(strings.Join(labels[first:end], "\n")))
	}
	more := widget.NewLabel("Tab goes from control to control, Space presses one, and Escape leaves it. Alt opens the menus.")
	sh.show(fmt.Sprintf("Keys of the %s tab", sh.front.world.Label), container.NewVBox(table, more))
}
