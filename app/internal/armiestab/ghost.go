package armiestab

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/armies"
	"truce/armies/edit"
	"truce/armies/exact"
	"truce/internal/text"
)

// ghostRow names the layout that is shown in dashed outlines, to compare with. It is hidden while there is none.
type ghostRow struct {
	tab     *tab
	content *fyne.Container
	label   *widget.Label
	cancel  func() // ends the measuring of the layout
}

func newGhostRow(t *tab) *ghostRow {
	g := &ghostRow{tab: t, label: controls.Caption(""), cancel: func() {}}
	remove := t.page.Controls.Button("", theme.CancelIcon(), "Stop comparing", g.remove).Flat()
	g.content = container.NewBorder(nil, nil, nil, remove, g.label)
	g.content.Hide()
	return g
}

func (g *ghostRow) commands() []shell.Command {
	return []shell.Command{
		{Label: "A Layout from the Gallery…", Run: g.chooseFromGallery},
		{Label: "This Layout as It Is Now", Run: func() { g.show(g.tab.layout()) }},
		{Label: "Nothing", Run: g.remove},
	}
}

func (g *ghostRow) chooseFromGallery() {
	g.tab.chooseLayout("Compare with", func(l armies.Layout, _ string) { g.show(edit.Aligned(l, g.tab.layout())) })
}

// show adds the layout's score to its name once that is known.
func (g *ghostRow) show(l armies.Layout) {
	g.set(l)
	about := "Dashed: " + text.Shorten(l.Title(), 30)
	controls.ShowText(g.label, about)
	var report armies.Report
	g.cancel = g.tab.page.Tasks.Background(func(ctx context.Context) (err error) {
		report, err = l.Measure(ctx)
		return err
	}, func(err error) {
		if err == nil && edit.SameCamps(l, g.tab.square.Ghost) {
			controls.ShowText(g.label, about+", score "+exact.FormatArea(report.Score, 7))
		}
	})
}

func (g *ghostRow) remove() { g.set(armies.Layout{}) }

func (g *ghostRow) set(l armies.Layout) {
	g.cancel()
	g.tab.square.Ghost = l
	g.tab.square.Refresh()
	g.tab.sidebar.showPanel(g.content, l.Armies != nil)
}
