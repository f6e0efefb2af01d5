package armiestab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"truce/armies/edit"
	"truce/armies/exact"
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
		t.drag = dragReport{}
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

// dragReport is what the user has been told of the drag in progress.
type dragReport struct {
	begun  bool
	notice string
}

func (t *tab) dragged(d widgets.DragState) {
	if !t.drag.begun {
		t.drag.begun = true
		t.sidebar.armies.compareFrom(t.editor.Now())
	}
	t.sidebar.armies.compareTo(d.Layout)
	t.selected = d.Handle
	t.showLayout()
	if notice := dragNotice(d); notice != t.drag.notice {
		t.drag.notice = notice
		t.page.Notices.Show(notice)
	}
}

func dragNotice(d widgets.DragState) string {
	if d.AtWar && d.Obstacle.Reason == edit.NotStopped {
		return "The layout is at war, so there is no peace to keep. Polish makes peace."
	}
	return d.Obstacle.Describe(d.Layout)
}

// moveSelected moves the selection as a drag would, and returns what kept it from going all the way, or "".
func (t *tab) moveSelected(by exact.Point, gesture string) (obstacle string) {
	d := t.square.MoveSelected(by)
	t.changeAndCompare(d.Layout, d.Handle, gesture)
	return d.Obstacle.Describe(d.Layout)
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
	obstacle := t.moveSelected(exact.Point{X: exact.Ratio(int64(right), steps), Y: exact.Ratio(int64(up), steps)}, "nudge")
	if obstacle != "" {
		t.page.Notices.Show(obstacle)
	}
}
