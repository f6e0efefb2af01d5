package armiestab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"truce/armies/edit"
	"truce/armies/exact"
	"truce/widgets"
)

// newSquare returns the polygon editor, connected to the tab. Only the end of a drag becomes an
// edit, so one drag is one undo step.
func newSquare(t *tab) *widgets.PolygonEditor {
	v := widgets.NewPolygonEditor(t.page.Tasks.Post)
	t.page.Controls.Name("Square", v)
	// The first click of a double click clears the selection, so the army is noted before that.
	armyForNewCamp := 0
	v.OnPressed = func(h edit.Handle) {
		if h.Part == edit.Nothing {
			armyForNewCamp = t.armyToExtend()
		} else {
			t.optimizer.cancelJob()
		}
	}
	v.OnSelected = t.selectPart
	v.OnHovered = func(h edit.Handle) { t.page.Status.SetHint(describeHandle(v.Layout(), h)) }
	v.OnDragged = t.dragged
	v.OnDragRefused = func(err error) { t.showError(fmt.Errorf("it cannot go there: %w", err)) }
	v.OnDragEnded = t.dragEnded
	v.OnEdgeDoubleTapped = func(edge edit.Handle, along float64) {
		t.split(edge, exact.Round(min(max(along, 0.01), 0.99), 100))
	}
	v.OnBackgroundDoubleTapped = func(x, y float64) {
		l := t.layout()
		t.placeCamp(edit.AddCampAt(l, min(armyForNewCamp, len(l.Armies)-1), x, y))
	}
	return v
}

func (t *tab) dragged(d widgets.DragState) {
	t.selected = d.Handle
	t.showLayout()
	if d.AtWar {
		t.page.Status.SetNotice("The layout is at war, so there is no peace to keep and it drags freely")
	} else {
		t.page.Status.SetNotice(describeHandle(d.Layout, d.Handle))
	}
}

func (t *tab) dragEnded(d widgets.DragState) {
	accepted := t.change(d.Layout, d.Handle, "")
	if !accepted {
		t.square.SetLayout(t.editor.Now(), t.selected)
		t.showLayout()
	}
}

// escape cancels a drag, or else clears the selection.
func (t *tab) escape() {
	t.page.Status.SetNotice("")
	if !t.square.Dragging() {
		t.selectPart(edit.Handle{})
		return
	}
	t.square.CancelDrag()
	t.selected = t.square.Selected()
	t.showLayout()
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
