package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// PlayerRow is the controls of one player or army.
type PlayerRow interface{ Content() fyne.CanvasObject }

// PlayerList is a list of players or armies, above a panel. Rows are kept by position, and are
// reused when the players change. The list grows with its rows until the panel is down to the
// height that it asked for, and then scrolls.
type PlayerList[Row PlayerRow] struct {
	Content *fyne.Container
	Rows    []Row

	canvas fyne.Canvas
	newRow func(place int) Row
	box    *fyne.Container
	scroll *container.Scroll
}

// NewPlayerList returns a list with no rows. arrangement stacks them.
func NewPlayerList[Row PlayerRow](c fyne.Canvas, newRow func(place int) Row, arrangement fyne.Layout, panel fyne.CanvasObject, panelHeight float32) *PlayerList[Row] {
	r := &PlayerList[Row]{canvas: c, newRow: newRow, box: container.New(arrangement)}
	r.scroll = container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 6), r.box)) // room for the scroll bar
	r.Content = container.New(listAbove{r.scroll, panelHeight}, r.scroll, panel)
	return r
}

// SetLength adds or removes rows at the end.
func (r *PlayerList[Row]) SetLength(n int) {
	if n == len(r.Rows) {
		return
	}
	for len(r.Rows) < n {
		r.Rows = append(r.Rows, r.newRow(len(r.Rows)))
		r.box.Add(r.Rows[len(r.Rows)-1].Content())
	}
	for _, row := range r.Rows[n:] {
		r.canvas.Unfocus() // it may be in this row
		r.box.Remove(row.Content())
	}
	r.Rows = r.Rows[:n]
	r.Content.Layout.Layout(r.Content.Objects, r.Content.Size())
	r.scroll.Refresh()
}

// ShowLast scrolls to the last row.
func (r *PlayerList[Row]) ShowLast() { r.scroll.ScrollToBottom() }

type listAbove struct {
	list        *container.Scroll
	panelHeight float32
}

const shortestList = 64

func (listAbove) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[1].MinSize().AddWidthHeight(0, shortestList)
}

func (l listAbove) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	height := min(l.list.Content.MinSize().Height, max(size.Height-l.panelHeight, shortestList))
	l.list.Resize(fyne.NewSize(size.Width, height))
	objects[1].Move(fyne.NewPos(0, height))
	objects[1].Resize(size.SubtractWidthHeight(0, height))
}
