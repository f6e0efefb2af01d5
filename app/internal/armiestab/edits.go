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

func (t *tab) newLayout() {
	l := edit.NewLayout(armies.MinArmies)
	l, _ = edit.AddCampAt(l, 0, 0.25, 0.35)
	l, _ = edit.AddCampAt(l, 1, 0.75, 0.6)
	t.loadLayout(l)
}

func (t *tab) addArmy() {
	l := t.layout()
	if len(l.Armies) == armies.MaxArmies {
		t.showError(fmt.Errorf("a layout has at most %d armies", armies.MaxArmies))
		return
	}
	t.placeCamp(edit.AddCamp(edit.AddArmy(l), len(l.Armies)))
	t.sidebar.armies.ShowLast()
}

// armyToExtend returns who gets a new camp: the selected army, or else the smallest.
func (t *tab) armyToExtend() (army int) {
	m := t.sidebar.armies.measurement
	if t.selected.Part != edit.Nothing || m == nil || len(m.Armies) != len(t.layout().Armies) {
		return t.selected.Army
	}
	for !exact.Equal(m.Armies[army].SafeArea, m.Score) {
		army++
	}
	return army
}

func (t *tab) addCamp() { t.placeCamp(edit.AddCamp(t.layout(), t.armyToExtend())) }

// placeCamp takes a layout with a new camp, and selects that camp.
func (t *tab) placeCamp(l armies.Layout, camp edit.Handle) {
	atPeace := func() bool { return edit.Conflicts(t.layout()) == nil }
	wasAtPeace := atPeace()
	accepted := t.change(l, camp, "")
	if accepted && wasAtPeace && !atPeace() {
		t.page.Status.SetNotice("There was no safe room for the new camp. Polish makes room for it.")
	}
}

// addVertex splits the selected edge, or the one after the selected vertex.
func (t *tab) addVertex() {
	if t.selected.Part < edit.Edge {
		t.showError(errors.New("first select an edge, or double-click one"))
		return
	}
	t.split(t.selected, exact.Ratio(1, 2))
}

func (t *tab) split(edge edit.Handle, share exact.Number) {
	l, vertex := edit.AddVertex(t.layout(), edge, share)
	t.change(l, vertex, "")
}

func (t *tab) removeSelected() { t.remove(t.selected) }

func (t *tab) remove(h edit.Handle) {
	l, rest, err := edit.Delete(t.layout(), h)
	if err != nil {
		t.showError(err)
		return
	}
	t.change(l, rest, "")
}

func (t *tab) moveCampToArmy(army int) {
	if t.selected.Part >= edit.Camp {
		l, camp := edit.MoveCampToArmy(t.layout(), t.selected, army)
		t.change(l, camp, "")
	}
}

func (t *tab) setArmyColor(i int, c color.RGBA) {
	l := t.layout().Clone()
	army := &l.Armies[i]
	army.Name, army.Color = palette.ArmyColors.NameAfter(l.Names(), i, army.Color, c), c
	t.change(l, t.selected, "")
}

func (t *tab) useSafeColors() (enough bool) {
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
func (t *tab) moveSelected(by exact.Point, gesture string) {
	g := edit.NewDrag(t.layout(), t.selected, t.toolbar.keepPeace)
	r, err := g.Move(by)
	if err != nil {
		t.showError(fmt.Errorf("not moved: %w", err))
		return
	}
	accepted := t.change(r.Layout, r.Handle, gesture)
	if accepted && r.Stopped {
		t.page.Status.SetNotice("It stops here: any farther would start an attack or leave the square")
	}
}
