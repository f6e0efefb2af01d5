package widgets

import (
	"math"
	"math/cmplx"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/sim"
)

// Threats is who threatens whom, and what to do when the user changes that. The graph and the
// matrix share one.
type Threats struct {
	Players   []PlayerBadge
	Victims   []sim.PlayerSet // of each player
	OnChanged func(attacker, victim int, on bool)
	OnHint    func(string) // told what a click would do, or "" when the pointer leaves
}

// threat is an arrow. Where it stands for a node alone, victim is nobody.
type threat struct{ attacker, victim int }

const nobody = -1

var noThreat = threat{nobody, nobody}

func (t *Threats) has(a threat) bool { return t.Victims[a.attacker].Has(a.victim) }

func (t *Threats) toggle(a threat) { t.OnChanged(a.attacker, a.victim, !t.has(a)) }

func (t *Threats) sentence(a threat) string {
	victim, verb := t.Players[a.victim].Name, " does not threaten "
	if a.victim == a.attacker {
		victim = "itself"
	}
	if t.has(a) {
		verb = " threatens "
	}
	return t.Players[a.attacker].Name + verb + victim
}

// ThreatGraph shows players as nodes on a circle, and threats as arrows. Dragging between nodes
// draws an arrow, clicking an arrow removes it, and clicking a node toggles its loop.
type ThreatGraph struct {
	widget.BaseWidget
	threats *Threats
	hovered threat

	dragFrom int // nobody, unless an arrow is being drawn
	dragTo   point
	dragging bool
}

// NewThreatGraph returns a graph of some threats. Call Refresh after changing them.
func NewThreatGraph(t *Threats) *ThreatGraph {
	g := &ThreatGraph{threats: t, hovered: noThreat, dragFrom: nobody}
	g.ExtendBaseWidget(g)
	return g
}

// CreateRenderer implements fyne.Widget.
func (g *ThreatGraph) CreateRenderer() fyne.WidgetRenderer {
	return newSketchRenderer(g.draw, fixedSize(140, 140))
}

func (g *ThreatGraph) halfSize() point {
	return complex(float64(g.Size().Width)/2, float64(g.Size().Height)/2)
}

func (g *ThreatGraph) nodeRadius() float64 {
	room := min(real(g.halfSize()), imag(g.halfSize()))
	return min(max(2*room/float64(len(g.threats.Players)), 7), room/6, 17)
}

// outward returns the direction from the middle of the graph to a node.
func (g *ThreatGraph) outward(node int) point {
	n := float64(len(g.threats.Players))
	first := -math.Pi / 2
	if n == 2 {
		first = math.Pi
	}
	return cmplx.Rect(1, first+2*math.Pi*float64(node)/n)
}

func (g *ThreatGraph) center(node int) point {
	if len(g.threats.Players) == 1 {
		return g.halfSize()
	}
	margin := 2.1*g.nodeRadius() + 1 // for a loop
	down := imag(g.halfSize()) - margin
	across := min(real(g.halfSize())-margin, 1.45*down)
	return g.halfSize() + complex(across*real(g.outward(node)), down*imag(g.outward(node)))
}

// path returns the line of an arrow. Opposite arrows run side by side, so each can be clicked.
func (g *ThreatGraph) path(a threat) []point {
	from, to, r := g.center(a.attacker), g.center(a.victim), g.nodeRadius()
	if a.attacker == a.victim {
		facing := cmplx.Phase(g.outward(a.attacker))
		return arc(from+cmplx.Rect(1.32*r, facing), 0.72*r, facing-2.35, facing+2.25)
	}
	ahead := scaled(direction(from, to), r)
	if g.threats.has(threat{a.victim, a.attacker}) {
		from, to = from+ahead*0.27i, to+ahead*0.27i
	}
	return []point{from + ahead*1.1, to - ahead*1.1}
}

func (g *ThreatGraph) arrows(yield func(threat) bool) {
	for attacker := range g.threats.Players {
		for victim := range g.threats.Players {
			if a := (threat{attacker, victim}); g.threats.has(a) && !yield(a) {
				return
			}
		}
	}
}

func (g *ThreatGraph) nodeAt(p point, slack float64) int {
	found, least := nobody, g.nodeRadius()+slack
	for node := range g.threats.Players {
		if d := distance(p, g.center(node)); d <= least {
			found, least = node, d
		}
	}
	return found
}

// at returns the node or, failing that, the arrow under a point.
func (g *ThreatGraph) at(p point) threat {
	if node := g.nodeAt(p, 0); node != nobody {
		return threat{node, nobody}
	}
	found, least := noThreat, 7.0
	for a := range g.arrows {
		if d := distanceToPath(p, g.path(a)); d < least {
			found, least = a, d
		}
	}
	return found
}

func (g *ThreatGraph) draw(s *sketch) {
	r := g.nodeRadius()
	width, head := r/11, r*0.58
	for a := range g.arrows {
		s.arrow(g.path(a), width, head, faded(theme.ColorNameForeground, uint8(50+8*r)))
	}
	for a := range g.arrows {
		if a == g.hovered {
			s.arrow(g.path(a), 2*width, 1.2*head, theme.Color(theme.ColorNameError))
		} else if g.hovered == (threat{a.attacker, nobody}) && g.dragFrom == nobody {
			s.arrow(g.path(a), 1.4*width, head, theme.Color(theme.ColorNamePrimary))
		}
	}
	if g.dragFrom != nobody {
		path := []point{g.center(g.dragFrom), g.dragTo}
		if target := g.dragTarget(); target != nobody {
			path = g.path(threat{g.dragFrom, target})
			s.disc(g.center(target), r+3, theme.Color(theme.ColorNamePrimary))
		}
		s.arrow(path, 2*width, 1.2*head, theme.Color(theme.ColorNamePrimary))
	}
	for node, token := range g.threats.Players {
		s.token(token, g.center(node), r)
	}
}

func (g *ThreatGraph) dragTarget() int { return g.nodeAt(g.dragTo, 8) }

// Tapped implements fyne.Tappable.
func (g *ThreatGraph) Tapped(e *fyne.PointEvent) {
	switch a := g.at(pointOf(e.Position)); {
	case a.victim != nobody:
		g.threats.toggle(a)
	case a.attacker != nobody:
		g.threats.toggle(threat{a.attacker, a.attacker})
	}
	g.hover(g.at(pointOf(e.Position)))
}

// Dragged implements fyne.Draggable.
func (g *ThreatGraph) Dragged(e *fyne.DragEvent) {
	if !g.dragging {
		g.dragging, g.dragFrom = true, g.nodeAt(pointOf(e.Position.Subtract(e.Dragged)), 4)
	}
	g.dragTo = pointOf(e.Position)
	g.Refresh()
}

// DragEnd implements fyne.Draggable.
func (g *ThreatGraph) DragEnd() {
	a := threat{g.dragFrom, g.dragTarget()}
	g.dragging, g.dragFrom = false, nobody
	g.hover(noThreat)
	if a.attacker != nobody && a.victim != nobody {
		g.threats.OnChanged(a.attacker, a.victim, true)
	}
	g.Refresh()
}

func (g *ThreatGraph) hover(a threat) {
	if a == g.hovered {
		return
	}
	switch g.hovered = a; {
	case a.victim != nobody:
		g.threats.OnHint(g.threats.sentence(a) + ". Click to remove the arrow.")
	case a.attacker != nobody:
		g.threats.OnHint(g.threats.Players[a.attacker].Name + ": drag to a player to threaten it, or click for self-threat.")
	default:
		g.threats.OnHint("")
	}
	g.Refresh()
}

// MouseIn implements desktop.Hoverable.
func (g *ThreatGraph) MouseIn(e *desktop.MouseEvent) { g.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (g *ThreatGraph) MouseMoved(e *desktop.MouseEvent) { g.hover(g.at(pointOf(e.Position))) }

// MouseOut implements desktop.Hoverable.
func (g *ThreatGraph) MouseOut() { g.hover(noThreat) }
