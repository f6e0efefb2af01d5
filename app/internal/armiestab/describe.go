package armiestab

import (
	"fmt"

	"truce/armies"
	"truce/armies/edit"
	"truce/armies/exact"
	"truce/internal/figure"
)

// dragging is a part of the layout in the user's hand. Only its end reaches the desk, so one drag
// is one undo step.
type dragging struct {
	*edit.Drag
	taken   edit.Handle
	x, y    float64 // where it was taken hold of, in the square's coordinates
	moving  bool    // false until the pointer has left that spot, so that a click moves nothing
	reached armies.Layout
	guides  []exact.Line
}

func (t *Tab) takeHold(h edit.Handle, at figure.Point) {
	l := t.layout()
	d := &dragging{Drag: edit.NewDrag(l, h, t.toolbar.keepPeace), taken: h, reached: l}
	d.x, d.y = t.field.view.At(at)
	t.drag = d
}

func (t *Tab) dragTo(at figure.Point) {
	d, view := t.drag, t.field.view
	x, y := view.At(at)
	by, guides := d.Displacement(x-d.x, y-d.y, t.field.viewport.Density()/view.Side, t.toolbar.snap)
	r, err := d.Move(by)
	if err != nil {
		t.complain(fmt.Errorf("it cannot go there: %w", err))
		return
	}
	if r.Stopped {
		guides = nil
	}
	d.reached, d.guides, t.selected = r.Layout, guides, r.Handle
	t.showLayout()
	if d.AtWar {
		t.shell.Status.SetNotice("The layout is at war, so there is no peace to keep and it drags freely")
	} else {
		t.shell.Status.SetNotice(describeHandle(r.Layout, r.Handle))
	}
}

func (t *Tab) letGo() {
	switch d := t.drag; {
	case d == nil:
	case !d.moving:
		t.drag = nil
	case !t.change(d.reached, t.selected, ""):
		t.abandonDrag()
	}
}

func (t *Tab) abandonDrag() {
	t.selected, t.drag = t.drag.taken, nil
	t.showLayout()
}

// escape abandons a drag, or else the selection.
func (t *Tab) escape() {
	if t.shell.Status.SetNotice(""); t.drag != nil {
		t.abandonDrag()
	} else {
		t.choose(edit.Handle{})
	}
}

func describeHandle(l armies.Layout, h edit.Handle) string {
	if h.Part < edit.Camp {
		return ""
	}
	name, points := l.Armies[h.Army].Name, h.Points(l)
	switch h.Part {
	case edit.Vertex:
		return fmt.Sprintf("%s's vertex %v", name, points[0])
	case edit.Edge:
		if line, ok := exact.LineThrough(points[0], points[1]); ok {
			return fmt.Sprintf("%s's edge on %s = %s", name, coordinates[line.Direction], exact.FormatCoordinate(line.At))
		}
		return fmt.Sprintf("%s's edge from %v to %v", name, points[0], points[1])
	}
	return fmt.Sprintf("%s's camp, of area %s", name, exact.FormatShort(exact.Area(points)))
}

// coordinates names what is constant along each direction.
var coordinates = [...]string{"x", "y", "x + y", "x − y"}
