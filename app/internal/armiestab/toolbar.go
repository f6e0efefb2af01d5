package armiestab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/widgets"
)

// toolbar is the row of switches above the square.
type toolbar struct {
	tab     *tab
	content *fyne.Container

	keepPeace, snap bool
	lines           widgets.AttackLines

	peaceButton, freeButton, snapButton *controls.Button
	lineButtons                         [3]*controls.Button
}

func newToolbar(t *tab) *toolbar {
	b := &toolbar{tab: t, keepPeace: true, snap: true, lines: widgets.SelectedAttackLines}
	b.peaceButton = t.page.Controls.Button("Keep the peace", nil, "As you drag, the neighbors give way (K)", func() { b.setKeepPeace(true) })
	b.freeButton = t.page.Controls.Button("Free", nil, "Drag one part alone, even into war (K)", func() { b.setKeepPeace(false) })
	b.snapButton = t.page.Controls.Button("Snap", nil, "Snap to simple fractions and to other camps' lines (S)", b.toggleSnap)
	hints := [...]string{"Show no lines of attack (L)", "Show the selected army's lines of attack (L)", "Show every army's lines of attack (L)"}
	for choice, label := range [...]string{"None", "Selected", "All"} {
		b.lineButtons[choice] = t.page.Controls.Button(label, nil, hints[choice], func() { b.setLines(widgets.AttackLines(choice)) })
	}
	joined := func(buttons ...fyne.CanvasObject) *fyne.Container {
		return container.New(layout.NewCustomPaddedHBoxLayout(1), buttons...)
	}
	b.content = container.NewHBox(
		joined(b.peaceButton, b.freeButton), controls.Sized(52, 0, b.snapButton), layout.NewSpacer(),
		widget.NewLabel("Lines"), joined(b.lineButtons[widgets.NoAttackLines], b.lineButtons[widgets.SelectedAttackLines], b.lineButtons[widgets.AllAttackLines]), layout.NewSpacer(),
		t.page.Controls.Button("Fit", nil, "Show the whole square (F)", func() { t.square.Fit() }),
		t.page.Controls.Button("Export", nil, "Export a PNG or an SVG picture", t.askExport),
	)
	b.showChoices()
	b.apply()
	return b
}

func (b *toolbar) showChoices() {
	b.peaceButton.SetSelected(b.keepPeace)
	b.freeButton.SetSelected(!b.keepPeace)
	b.snapButton.SetSelected(b.snap)
	for choice, button := range b.lineButtons {
		button.SetSelected(b.lines == widgets.AttackLines(choice))
	}
}

func (b *toolbar) changed() {
	b.showChoices()
	b.tab.page.Menus.RefreshChecks()
	b.apply()
	b.tab.square.Refresh()
}

// apply passes the switches on to the polygon editor.
func (b *toolbar) apply() {
	b.tab.square.KeepPeace = b.keepPeace
	b.tab.square.Snap = b.snap
	b.tab.square.AttackLines = b.lines
}

func (b *toolbar) setKeepPeace(on bool) {
	b.keepPeace = on
	b.changed()
}

func (b *toolbar) toggleSnap() {
	b.snap = !b.snap
	b.changed()
}

func (b *toolbar) setLines(choice widgets.AttackLines) {
	b.lines = choice
	b.changed()
}

func (b *toolbar) cycleLines() { b.setLines((b.lines + 1) % widgets.AttackLines(len(b.lineButtons))) }
