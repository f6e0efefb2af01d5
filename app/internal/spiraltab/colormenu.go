package spiraltab

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/internal/palette"
	"truce/sim/board"
	"truce/sim/picture"
)

// colorOptions are in the order of board.ColorMode.
var colorOptions = []shell.Option{
	{Label: "Average", Hint: "From afar, a pixel is the mean color of its cells.", Key: fyne.Key1},
	{Label: "Majority", Hint: "From afar, a pixel has the color of the player who holds the most of its cells.", Key: fyne.Key2},
	{Label: "Contrast", Hint: "From afar, a pixel is the mean color of its cells, with small differences magnified.", Key: fyne.Key3},
}

var emptyColors = palette.Palette{
	{Name: "White", Color: palette.Paper},
	{Name: "Cream", Color: color.RGBA{0xf7, 0xf0, 0xde, 0xff}},
	{Name: "Light gray", Color: color.RGBA{0xd9, 0xdb, 0xdf, 0xff}},
	{Name: "Gray", Color: color.RGBA{0x8a, 0x8e, 0x96, 0xff}},
	{Name: "Slate", Color: palette.Mix(picture.DarkEmpty(), palette.Paper, 0.1)},
	{Name: "Forest", Color: color.RGBA{0x12, 0x33, 0x2a, 0xff}},
	{Name: "Night", Color: color.RGBA{0x10, 0x18, 0x33, 0xff}},
	{Name: "Black", Color: color.RGBA{0x00, 0x00, 0x00, 0xff}},
}

// colorMenu is the button above the board that opens the choices of its look.
type colorMenu struct {
	tab     *Tab
	button  *controls.Button
	modes   *shell.Choices
	meaning *widget.Label
}

func newColorMenu(t *Tab) *colorMenu {
	m := &colorMenu{tab: t, meaning: controls.Paragraph("")}
	m.button = t.page.Controls.Button("", theme.ColorPaletteIcon(), "Choose how the board is colored (C)", m.open)
	m.modes = t.page.Controls.Choices(func(i int) { t.look.setColors(board.ColorMode(i)) }, colorOptions...)
	return m
}

func (m *colorMenu) show(look board.Look) {
	m.modes.Show(int(look.Colors))
	controls.ShowText(m.meaning, colorOptions[look.Colors].Hint)
}

func (m *colorMenu) open() {
	t := m.tab
	alone := controls.NewSelect(slices.Concat([]string{"Every player"}, aloneLabels(t.scenario().Names())), t.look.aloneChoice(), func(i int) {
		if i == 0 {
			t.look.setHidden(0)
		} else {
			t.look.setHidden(t.look.allBut(i - 1))
		}
	})
	alone.PlaceHolder = "Some players"
	t.page.Controls.Name("Players shown", alone)
	var other *controls.Button
	other = t.page.Controls.Button("Choose…", nil, "Choose the color of the empty cells", func() {
		t.page.Dialogs.AskColor(other, emptyColors, t.look.current().EmptyColor(), t.look.setEmpty)
	})
	themed := t.page.Controls.Button("As the theme", nil, "White in the light theme, and slate in the dark one", func() { t.look.setEmpty(color.RGBA{}) })
	t.page.Dialogs.PopUpUnder(m.button, container.NewVBox(
		controls.Heading("Colors"), m.modes.Content, controls.Sized(300, 44, m.meaning),
		widget.NewForm(widget.NewFormItem("Show", alone), widget.NewFormItem("Empty cells", container.NewGridWithRows(1, other, themed))),
	))
}

func aloneLabels(names []string) (labels []string) {
	for _, name := range names {
		labels = append(labels, name+" alone")
	}
	return labels
}

func (m *colorMenu) commands() []shell.Command {
	return slices.Concat(m.modes.Commands("Colors: "), []shell.Command{
		{Label: "Show the Next Player Alone", Key: fyne.KeyO, Run: m.tab.look.showNextAlone},
		{Label: "Colors and Empty Cells…", Key: fyne.KeyC, Run: m.open},
	})
}
