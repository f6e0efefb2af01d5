package armiestab

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"

	"truce/armies"
	"truce/armies/edit"
	"truce/armies/exact"
	"truce/internal/palette"
)

func (t *Tab) startAfresh() {
	l := edit.NewLayout(armies.MinArmies)
	l, _ = edit.AddCampAt(l, 0, 0.25, 0.35)
	l, _ = edit.AddCampAt(l, 1, 0.75, 0.6)
	t.loadLayout(l)
}

func (t *Tab) addArmy() {
	l := t.layout()
	if len(l.Armies) == armies.MaxArmies {
		t.complain(fmt.Errorf("a layout has at most %d armies", armies.MaxArmies))
		return
	}
	t.pitch(edit.AddCamp(edit.AddArmy(l), len(l.Armies)))
	t.sidebar.armies.ShowLast()
}

// favoredArmy returns who gets a new camp: the selected army, or else the smallest.
func (t *Tab) favoredArmy() (army int) {
	v := t.sidebar.armies.survey
	if t.selected.Part != edit.Nothing || v == nil || len(v.Armies) != len(t.layout().Armies) {
		return t.selected.Army
	}
	for !exact.Equal(v.Armies[army].SafeArea, v.Score) {
		army++
	}
	return army
}

func (t *Tab) addCamp() { t.pitch(edit.AddCamp(t.layout(), t.favoredArmy())) }

// pitch takes a layout with a new camp.
func (t *Tab) pitch(l armies.Layout, camp edit.Handle) {
	atPeace := func() bool { return edit.Conflicts(t.layout()) == nil }
	if was := atPeace(); t.change(l, camp, "") && was && !atPeace() {
		t.shell.Status.SetNotice("There was no safe room for the new camp. Polish makes room for it.")
	}
}

// addVertex splits the selected edge, or the one after the selected vertex.
func (t *Tab) addVertex() {
	if t.selected.Part < edit.Edge {
		t.complain(errors.New("first select an edge, or double-click one"))
		return
	}
	t.split(t.selected, exact.Ratio(1, 2))
}

func (t *Tab) split(edge edit.Handle, share exact.Number) {
	l, vertex := edit.AddVertex(t.layout(), edge, share)
	t.change(l, vertex, "")
}

func (t *Tab) removeSelected() { t.remove(t.selected) }

func (t *Tab) remove(h edit.Handle) {
	l, rest, err := edit.Delete(t.layout(), h)
	if err != nil {
		t.complain(err)
		return
	}
	t.change(l, rest, "")
}

func (t *Tab) giveCampTo(army int) {
	if t.selected.Part >= edit.Camp {
		l, camp := edit.MoveCampToArmy(t.layout(), t.selected, army)
		t.change(l, camp, "")
	}
}

func (t *Tab) paintArmy(i int, c color.RGBA) {
	l := t.layout().Clone()
	army := &l.Armies[i]
	army.Name, army.Color = palette.ArmyColors.NameAfter(l.Names(), i, army.Color, c), c
	t.change(l, t.selected, "")
}

func (t *Tab) useSafeColors() (enough bool) {
	l := t.layout().Clone()
	names, colors := l.Names(), make([]color.RGBA, len(l.Armies))
	enough = palette.MakeSafe(names, colors)
	for i := range l.Armies {
		l.Armies[i].Name, l.Armies[i].Color = names[i], cmp.Or(colors[i], l.Armies[i].Color)
	}
	t.change(l, t.selected, "")
	return enough
}

// moveSelected moves the selection as a drag would, and says so if it did not get all the way.
func (t *Tab) moveSelected(by exact.Point, gesture string) {
	g := edit.NewDrag(t.layout(), t.selected, t.toolbar.keepPeace)
	r, err := g.Move(by)
	if err != nil {
		t.complain(fmt.Errorf("not moved: %w", err))
	} else if t.change(r.Layout, r.Handle, gesture) && r.Stopped {
		t.shell.Status.SetNotice("It stops here: any farther would start an attack or leave the square")
	}
}
