package armiestab

import (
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
}

func newGhostRow(t *tab) *ghostRow {
	g := &ghostRow{tab: t, label: controls.Caption("")}
	remove := t.page.Controls.Button("", theme.CancelIcon(), "Stop comparing", g.remove).Flat()
	g.content = container.NewBorder(nil, nil, nil, remove, g.label)
	g.content.Hide()
	return g
}

func (g *ghostRow) commands() []shell.Command {
	return []shell.Command{
		{Label: "A Layout from the Gallery…", Run: g.chooseFromGallery},
		{Label: "This Layout as It Is Now", Run: g.keepCurrent},
		{Label: "Nothing", Run: g.remove},
	}
}

func (g *ghostRow) chooseFromGallery() {
	g.tab.showGalleryFor("Compare with", func(e armies.GalleryEntry) {
		g.show(edit.Aligned(e.Layout, g.tab.layout()), text.Shorten(e.Layout.Title(), 30)+", score "+exact.FormatDecimal(e.Report.Score))
	})
}

func (g *ghostRow) keepCurrent() {
	l, about := g.tab.layout(), "an earlier layout"
	if m := g.tab.sidebar.armies.measurementOf(l); m != nil {
		about += ", score " + exact.FormatDecimal(m.Score)
	}
	g.show(l, about)
}

func (g *ghostRow) remove() { g.show(armies.Layout{}, "") }

func (g *ghostRow) show(l armies.Layout, about string) {
	g.tab.square.Ghost = l
	g.tab.square.Refresh()
	controls.ShowText(g.label, "Dashed: "+about)
	g.tab.sidebar.showPanel(g.content, l.Armies != nil)
}
