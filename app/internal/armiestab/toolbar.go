package armiestab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/widgets"
)

// The options of the toolbar's two choices.
const (
	moveTool, polygonTool = 0, 1
	peaceMode, freeMode   = 0, 1
)

// toolbar is the row of switches above the square.
type toolbar struct {
	tab         *tab
	content     *fyne.Container
	tool, mode  *shell.Choices
	snap, cuts  *shell.Toggle
	linesButton *controls.Button
}

func newToolbar(t *tab) *toolbar {
	b, maker := &toolbar{tab: t}, t.page.Controls
	t.square.Snap, t.square.ShowCuts, t.square.AttackLines = true, true, widgets.SelectedAttackLines
	b.tool = maker.Choices(func(tool int) { b.setDrawing(tool == polygonTool) },
		shell.Option{Label: "Move", Hint: "Select and drag vertices, edges, cuts and camps (Escape)"},
		shell.Option{Label: "Polygon", Hint: "Draw a camp, a click for each vertex (T)"})
	b.mode = maker.Choices(func(mode int) { b.setKeepPeace(mode == peaceMode) },
		shell.Option{Label: "Keep the peace", Hint: "The other armies give way to what you drag or add (K)"},
		shell.Option{Label: "Free", Hint: "Only what you hold moves, even into war (K)"})
	b.snap = maker.Toggle(shell.Option{Label: "Snap", Hint: "Snap to simple fractions and to other camps' lines", Key: fyne.KeyS}, true,
		func(on bool) { t.square.Snap = on })
	b.cuts = maker.Toggle(shell.Option{Label: "Cuts", Hint: "Show the lines where two armies' attacks meet, to read and to drag", Key: fyne.KeyU}, true,
		func(on bool) {
			t.square.ShowCuts = on
			t.square.Refresh()
		})
	b.linesButton = maker.Button("Lines", theme.MenuDropDownIcon(), "Choose whose lines of attack are shown (L)", b.offerLines).Flat()
	b.tool.Show(moveTool)
	b.setKeepPeace(true)

	switches := controls.Toolbar(b.tool.Content, b.mode.Content, b.snap.Content, b.cuts.Content)
	actions := container.NewHBox(
		b.linesButton,
		maker.Button("", theme.ZoomFitIcon(), "Fit the whole square (F)", t.square.Fit).Flat(),
		maker.Button("Export", nil, "Export a picture (Ctrl-E)", t.askExport),
	)
	b.content = container.New(layout.NewCustomPaddedLayout(4, 2, 6, 6), container.NewBorder(nil, nil, switches, actions))
	return b
}

func (b *toolbar) setDrawing(on bool) {
	t := b.tab
	t.square.SetDrawing(on)
	t.showHint()
	if on {
		b.tool.Show(polygonTool)
		t.optimizer.cancelJob()
	} else {
		b.tool.Show(moveTool)
	}
}

func (b *toolbar) setKeepPeace(on bool) {
	b.tab.square.Rules.KeepPeace = on
	if on {
		b.mode.Show(peaceMode)
	} else {
		b.mode.Show(freeMode)
	}
}

// lineCommands returns the choices of lines of attack.
func (b *toolbar) lineCommands() (commands []shell.Command) {
	for i, label := range [...]string{"None", "The Selected Army's", "Every Army's"} {
		choice := widgets.AttackLines(i)
		commands = append(commands, shell.Command{
			Label: label, Run: func() { b.setLines(choice) }, Checked: func() bool { return b.tab.square.AttackLines == choice },
		})
	}
	return commands
}

func (b *toolbar) offerLines() {
	corner, _ := controls.CornerOf(b.linesButton)
	b.tab.page.Menus.ShowContextMenu(b.lineCommands(), corner.AddXY(0, b.linesButton.Size().Height))
}

func (b *toolbar) setLines(choice widgets.AttackLines) {
	b.tab.square.AttackLines = choice
	b.tab.square.Refresh()
	b.tab.page.Menus.RefreshChecks()
}

func (b *toolbar) cycleLines() {
	b.setLines((b.tab.square.AttackLines + 1) % (widgets.AllAttackLines + 1))
}
