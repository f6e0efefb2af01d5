package armiestab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"truce/armies/edit"
	"truce/armies/exact"
	"truce/internal/text"
	"truce/widgets"
)

// newSquare returns the polygon editor, connected to the tab. Only the end of a drag becomes an
// edit, so one drag is one undo step.
func newSquare(t *tab) *widgets.PolygonEditor {
	square := widgets.NewPolygonEditor(t.page.Tasks.Post)
	t.page.Controls.Name("Square", square)
	// The first click of a double click changes the selection, so the army is noted before that.
	armyForNewCamp := 0
	square.OnPressed = func(h edit.Handle) {
		armyForNewCamp = t.armyToExtend()
		t.page.Notices.Clear() // it may hide what is about to be dragged
		if h.Part != edit.Nothing {
			t.optimizer.cancelJob()
		}
	}
	square.OnSelected = t.selectPart
	square.OnDragged = t.dragged
	square.OnDragEnded = func(d widgets.DragState) { t.change(d.Layout, d.Handle, "") }
	square.OnPlayed = t.measurer.request
	square.OnEdgeDoubleTapped = t.splitAt
	square.OnBackgroundDoubleTapped = func(c widgets.Click) { t.addCampAt(min(armyForNewCamp, len(t.layout().Armies)-1), c) }
	square.OnMenu = func(c widgets.Click) { t.page.Menus.ShowContextMenu(t.contextMenu(c), c.InWindow) }
	square.OnPolygonDrawn = t.addPolygon
	return square
}

func (t *tab) dragged(d widgets.DragState) {
	t.sidebar.armies.compare(t.editor.Now(), d.Layout)
	t.selected = d.Handle
	t.showLayout()
}

// moveSelected moves the selection as a drag would.
func (t *tab) moveSelected(by exact.Point, gesture string) {
	d := t.square.MoveSelected(by)
	t.changeAndCompare(d.Layout, d.Handle, gesture)
}

// showHint says under the square how to add a camp, while one is being drawn or an army has none.
func (t *tab) showHint() {
	army := t.layout().Armies[t.armyToExtend()]
	name, hint := text.Shorten(army.Name, 24), ""
	if t.square.Drawing() {
		hint = "Click the vertices of a camp for " + name + ", and end on the first"
	} else if len(army.Camps) == 0 {
		hint = "Double-click to give " + name + " a camp, or draw a polygon"
	}
	if hint != t.square.Hint {
		t.square.Hint = hint
		t.square.Refresh()
	}
}

// escape cancels a drag or a polygon, or else clears the selection.
func (t *tab) escape() {
	t.page.Notices.Clear()
	switch {
	case t.square.Drawing():
		t.toolbar.setDrawing(false)
	case t.square.Dragging():
		t.square.CancelDrag()
		t.selected = t.square.Selected()
		t.showLayout()
	default:
		t.selectPart(edit.Handle{})
	}
}

// arrow nudges the selection by a round step of about a pixel, or ten with Shift. With nothing
// selected, it pans.
func (t *tab) arrow(right, up int) {
	if t.selected.Part < edit.Camp {
		t.square.Pan(right, up)
		return
	}
	steps := edit.Grid(t.square.Resolution())
	if keyboard, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok && keyboard.CurrentKeyModifiers()&fyne.KeyModifierShift != 0 {
		steps /= 10
	}
	t.moveSelected(exact.Point{X: exact.Ratio(int64(right), steps), Y: exact.Ratio(int64(up), steps)}, "nudge")
}
