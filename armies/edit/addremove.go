package edit

import (
	"errors"
	"fmt"
	"image/color"
	"slices"

	"truce/armies"
	"truce/armies/exact"
	"truce/armies/internal/geometry"
	"truce/internal/palette"
)

// NewLayout returns some armies that have no camps yet.
func NewLayout(n int) armies.Layout {
	var l armies.Layout
	for range n {
		l = AddArmy(l)
	}
	return l
}

// AddArmy adds an army with a name and a color of its own, and no camps.
func AddArmy(l armies.Layout) armies.Layout {
	var colors []color.RGBA
	for _, army := range l.Armies {
		colors = append(colors, army.Color)
	}
	swatch := palette.ArmyColors.Unclaimed(l.Names(), colors)
	l.Armies = append(slices.Clip(l.Armies), armies.Army{Name: swatch.Name, Color: swatch.Color})
	return l
}

// Delete removes a vertex, a camp or an army, and returns what to select: a vertex's camp, or else
// nothing, so that one Delete too many does not take a whole army. An edge stands for its camp.
func Delete(l armies.Layout, h Handle) (armies.Layout, Handle, error) {
	switch h.Part {
	case Vertex:
		camp := slices.Delete(slices.Clone(h.camp(l)), h.Index, h.Index+1)
		if err := geometry.CheckSimple(camp); err != nil {
			return l, h, fmt.Errorf("the camp needs that vertex: without it, %w", err)
		}
		return h.replacing(l, camp), Handle{Part: Camp, Army: h.Army, Camp: h.Camp}, nil
	case Edge, Camp:
		return withCamps(l, h.Army, slices.Delete(slices.Clone(l.Armies[h.Army].Camps), h.Camp, h.Camp+1)), Handle{}, nil
	case Army:
		if len(l.Armies) == armies.MinArmies {
			return l, h, fmt.Errorf("a layout needs at least %d armies", armies.MinArmies)
		}
		l.Armies = slices.Delete(slices.Clone(l.Armies), h.Army, h.Army+1)
		return l, Handle{}, nil
	}
	return l, h, errors.New("first select a vertex, a camp or an army")
}

// AddVertex splits an edge at a share of its length, and returns the new vertex.
func AddVertex(l armies.Layout, edge Handle, share exact.Number) (armies.Layout, Handle) {
	from, to := exact.Edge(edge.camp(l), edge.Index)
	camp := slices.Insert(slices.Clone(edge.camp(l)), edge.Index+1, exact.Between(from, to, share))
	return edge.replacing(l, camp), Handle{Vertex, edge.Army, edge.Camp, edge.Index + 1}
}

// MoveCampToArmy hands a camp to another army, and returns it. An army that so loses its last camp is
// removed, unless the layout needs it.
func MoveCampToArmy(l armies.Layout, h Handle, army int) (armies.Layout, Handle) {
	if army == h.Army {
		return l, h
	}
	l, moved := withCamp(l, army, h.camp(l))
	l, _, _ = Delete(l, Handle{Part: Camp, Army: h.Army, Camp: h.Camp}) // a camp can always go
	if len(l.Armies[h.Army].Camps) > 0 {
		return l, moved
	}
	l, _, err := Delete(l, Handle{Part: Army, Army: h.Army})
	if err == nil && army > h.Army {
		moved.Army--
	}
	return l, moved
}

func withCamp(l armies.Layout, army int, camp armies.Camp) (armies.Layout, Handle) {
	camps := l.Armies[army].Camps
	return withCamps(l, army, append(slices.Clip(camps), camp)), Handle{Part: Camp, Army: army, Camp: len(camps)}
}
