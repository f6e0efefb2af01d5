package shell

import (
	"fmt"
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

func (p *Page) helpCommands() []Command {
	menus := p.view.Menus
	return []Command{
		{Label: "What Am I Looking At?", Key: fyne.KeyF1, Run: func() { p.Dialogs.Tell(menus.GuideTitle, menus.Guide) }},
		{Label: "Keys", Key: "?", Run: p.showKeys},
		{Label: "About Truce", Run: func() { p.Dialogs.Tell("Truce "+version.Describe(), about) }},
	}
}

// newWelcome returns the hint that lies over the picture at the first start, until the first command.
func newWelcome() (welcome *fyne.Container) {
	background := &canvas.Rectangle{FillColor: theme.Color(theme.ColorNameOverlayBackground), StrokeColor: theme.Color(theme.ColorNamePrimary), StrokeWidth: 1.5, CornerRadius: 6}
	words := widget.NewLabel("Welcome! Change anything on the left, and scroll to zoom. F1 explains the picture, and ? lists the keys.")
	done := widget.NewButton("Got it", func() { welcome.Hide() })
	line := container.NewStack(background, container.NewPadded(container.NewHBox(words, done)))
	return container.New(layout.NewCustomPaddedLayout(38, 0, 0, 0), container.NewVBox(controls.Sized(1, 0, container.NewCenter(line))))
}

// showKeys lists the keys of the menus that are in force.
func (p *Page) showKeys() {
	const columns = 3
	var keys, labels []string
	for _, c := range p.Menus.commands {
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
	p.Dialogs.show(fmt.Sprintf("Keys of the %s tab", p.info.Label), container.NewVBox(table, more))
}
