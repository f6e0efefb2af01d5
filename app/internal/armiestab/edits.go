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
	"truce/widgets"
)

func (t *tab) newLayout() {
	l := edit.NewLayout(armies.MinArmies)
	l, _, _ = edit.AddCampAt(l, 0, 0.25, 0.35, edit.Rules{}) // which cannot fail
	l, _, _ = edit.AddCampAt(l, 1, 0.75, 0.6, edit.Rules{})
	t.loadLayout(l)
}

func (t *tab) newEmptyLayout() { t.loadLayout(edit.NewLayout(armies.MinArmies)) }

// changeAndCompare is change that also shows how each area differs from before.
func (t *tab) changeAndCompare(l armies.Layout, selected edit.Handle, gesture string) (accepted bool) {
	t.sidebar.armies.compare(t.editor.Now(), l)
	return t.change(l, selected, gesture)
}

// placeCamp takes the outcome of adding a camp, for which the other armies may have given way.
func (t *tab) placeCamp(l armies.Layout, camp edit.Handle, err error) (accepted bool) {
	if err != nil {
		t.page.Notices.ShowError(err)
		return false
	}
	return t.changeAndCompare(l, camp, "")
}

func (t *tab) addArmy() {
	l := t.layout()
	if len(l.Armies) == armies.MaxArmies {
		t.page.Notices.ShowError(fmt.Errorf("a layout has at most %d armies", armies.MaxArmies))
		return
	}
	t.placeCamp(edit.AddCamp(edit.AddArmy(l), len(l.Armies), t.square.Rules))
	t.sidebar.armies.ShowLast()
}

// armyToExtend returns who gets a new camp: an army that has none, or else the selected army, or
// else the smallest. An army that is selected as a whole comes first.
func (t *tab) armyToExtend() (army int) {
	l, m := t.layout(), t.sidebar.armies.measurement
	if t.selected.Part == edit.Army {
		return t.selected.Army
	}
	for i, a := range l.Armies {
		if len(a.Camps) == 0 {
			return i
		}
	}
	if t.selected.Part != edit.Nothing || m == nil || len(m.Armies) != len(l.Armies) {
		return t.selected.Army
	}
	for !exact.Equal(m.Armies[army].SafeArea, m.Score) {
		army++
	}
	return army
}

func (t *tab) addCamp() { t.placeCamp(edit.AddCamp(t.layout(), t.armyToExtend(), t.square.Rules)) }

func (t *tab) addCampAt(army int, c widgets.Click) {
	t.placeCamp(edit.AddCampAt(t.layout(), army, c.X, c.Y, t.square.Rules))
}

func (t *tab) addPolygon(camp armies.Camp) {
	accepted := t.placeCamp(edit.AddPolygon(t.layout(), t.armyToExtend(), camp, t.square.Rules))
	if accepted {
		t.toolbar.setDrawing(false)
	}
}

func (t *tab) duplicate() { t.placeCamp(edit.Duplicate(t.layout(), t.selected, t.square.Rules)) }

// addVertex splits the selected edge, or the one after the selected vertex.
func (t *tab) addVertex() {
	if t.selected.Part < edit.Edge {
		t.page.Notices.ShowError(errors.New("first select an edge, or double-click one"))
		return
	}
	t.splitAt(widgets.Click{Handle: t.selected, Along: 0.5})
}

func (t *tab) splitAt(c widgets.Click) {
	l, vertex := edit.AddVertex(t.layout(), c.Handle, exact.Round(min(max(c.Along, 0.01), 0.99), 100))
	t.change(l, vertex, "")
}

// removeSelected deletes the selection, or the last vertex of a polygon that is being drawn.
func (t *tab) removeSelected() {
	if t.square.Drawing() {
		t.square.RemoveDrawnVertex()
	} else {
		t.remove(t.selected)
	}
}

func (t *tab) remove(h edit.Handle) {
	l, rest, err := edit.Delete(t.layout(), h)
	if err != nil {
		t.page.Notices.ShowError(err)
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

func (t *tab) transform(s exact.Symmetry) { t.change(t.layout().Transformed(s), t.selected, "") }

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
