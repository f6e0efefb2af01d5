package armiestab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
)

// lineChoice says whose lines of attack are shown.
type lineChoice int

const (
	noLines lineChoice = iota
	selectedLines
	allLines
)

// toolbar is the row of switches above the square.
type toolbar struct {
	tab     *Tab
	content *fyne.Container

	keepPeace, snap bool
	lines           lineChoice

	peaceButton, freeButton, snapButton *controls.Button
	lineButtons                         [3]*controls.Button
}

func newToolbar(t *Tab) *toolbar {
	b := &toolbar{tab: t, keepPeace: true, snap: true, lines: selectedLines}
	b.peaceButton = t.shell.Controls.Button("Keep the peace", nil, "As you drag, the neighbors give way (K)", func() { b.setKeepPeace(true) })
	b.freeButton = t.shell.Controls.Button("Free", nil, "Drag one part alone, even into war (K)", func() { b.setKeepPeace(false) })
	b.snapButton = t.shell.Controls.Button("Snap", nil, "Snap to simple fractions and to other camps' lines (S)", b.toggleSnap)
	hints := [...]string{"Show no lines of attack (L)", "Show the selected army's lines of attack (L)", "Show every army's lines of attack (L)"}
	for choice, label := range [...]string{"None", "Selected", "All"} {
		b.lineButtons[choice] = t.shell.Controls.Button(label, nil, hints[choice], func() { b.setLines(lineChoice(choice)) })
	}
	joined := func(buttons ...fyne.CanvasObject) *fyne.Container {
		return container.New(layout.NewCustomPaddedHBoxLayout(1), buttons...)
	}
	b.content = container.NewHBox(
		joined(b.peaceButton, b.freeButton), controls.Sized(52, 0, b.snapButton), layout.NewSpacer(),
		widget.NewLabel("Lines"), joined(b.lineButtons[noLines], b.lineButtons[selectedLines], b.lineButtons[allLines]), layout.NewSpacer(),
		t.shell.Controls.Button("Fit", nil, "Show the whole square (F)", func() { t.field.fit() }),
		t.shell.Controls.Button("Export", nil, "Export a PNG or an SVG picture", t.askExport),
	)
	b.light()
	return b
}

func (b *toolbar) light() {
	b.peaceButton.SetSelected(b.keepPeace)
	b.freeButton.SetSelected(!b.keepPeace)
	b.snapButton.SetSelected(b.snap)
	for choice, button := range b.lineButtons {
		button.SetSelected(b.lines == lineChoice(choice))
	}
}

func (b *toolbar) changed() {
	b.light()
	b.tab.shell.Menus.RefreshChecks()
	b.tab.field.repaint()
}

func (b *toolbar) setKeepPeace(on bool) {
	b.keepPeace = on
	b.changed()
}

func (b *toolbar) toggleSnap() {
	b.snap = !b.snap
	b.changed()
}

func (b *toolbar) setLines(choice lineChoice) {
	b.lines = choice
	b.changed()
}

func (b *toolbar) cycleLines() { b.setLines((b.lines + 1) % lineChoice(len(b.lineButtons))) }

// attackers returns the armies whose lines are shown.
func (b *toolbar) attackers() (shown []int) {
	t := b.tab
	for army := range t.layout().Armies {
		if b.lines == allLines || b.lines == selectedLines && t.selected.InArmy(army) {
			shown = append(shown, army)
		}
	}
	return shown
}
