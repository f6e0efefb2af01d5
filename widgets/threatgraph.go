package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/internal/figure"
	"truce/internal/sketch"
)

// ThreatGraph shows players as nodes on a circle, and threats as arrows. Dragging between nodes
// draws an arrow, clicking an arrow removes it, and clicking a node toggles its loop.
type ThreatGraph struct {
	widget.BaseWidget
	threats *Threats
	hovered threat

	dragFrom int // nobody, unless an arrow is being drawn
	dragTo   figure.Point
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
	return sketch.NewRenderer(g.draw, sketch.FixedSize(140, flatHeight))
}

// flatHeight is enough for one or two players, who lie in a row.
const flatHeight = 70

// PreferredHeight returns the height beyond which the graph would be no easier to read.
func (g *ThreatGraph) PreferredHeight() float32 {
	if n := len(g.threats.Players); n > 2 {
		return float32(min(96+15*n, 220))
	}
	return flatHeight
}

func (g *ThreatGraph) halfSize() figure.Point {
	return figure.Pt(float64(g.Size().Width)/2, float64(g.Size().Height)/2)
}

func (g *ThreatGraph) nodeRadius() float64 {
	const largest = 15
	room, n := min(g.halfSize().X, g.halfSize().Y), float64(len(g.threats.Players))
	if n <= 2 {
		return min(room/2.2, largest)
	}
	return min(max(2*room/n, 7), room/5.2, largest)
}

// angle returns the direction from the middle of the graph to a node.
func (g *ThreatGraph) angle(node int) float64 {
	n := float64(len(g.threats.Players))
	first := -math.Pi / 2
	if n == 2 {
		first = math.Pi
	}
	return first + 2*math.Pi*float64(node)/n
}

func (g *ThreatGraph) center(node int) figure.Point {
	if len(g.threats.Players) == 1 {
		return g.halfSize()
	}
	margin := 2.1*g.nodeRadius() + 1 // for a loop
	down := g.halfSize().Y - margin
	across := min(g.halfSize().X-margin, max(1.45*down, 50+12*float64(len(g.threats.Players))))
	sin, cos := math.Sincos(g.angle(node))
	return g.halfSize().Add(figure.Pt(across*cos, down*sin))
}

// path returns the line of an arrow. Opposite arrows run side by side, so each can be clicked.
func (g *ThreatGraph) path(a threat) sketch.Path {
	from, to, r := g.center(a.attacker), g.center(a.victim), g.nodeRadius()
	if a.attacker == a.victim {
		facing := g.angle(a.attacker)
		return sketch.Arc(from.Add(sketch.Polar(1.32*r, facing)), 0.72*r, facing-2.35, facing+2.25)
	}
	ahead := sketch.Direction(from, to).Times(r)
	if g.threats.has(threat{a.victim, a.attacker}) {
		aside := sketch.QuarterTurn(ahead).Times(0.27)
		from, to = from.Add(aside), to.Add(aside)
	}
	return sketch.Path{from.Add(ahead.Times(1.1)), to.Sub(ahead.Times(1.1))}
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

func (g *ThreatGraph) nodeAt(p figure.Point, slack float64) int {
	found, least := nobody, g.nodeRadius()+slack
	for node := range g.threats.Players {
		if d := p.Distance(g.center(node)); d <= least {
			found, least = node, d
		}
	}
	return found
}

// at returns the node or, failing that, the arrow under a point.
func (g *ThreatGraph) at(p figure.Point) threat {
	if node := g.nodeAt(p, 0); node != nobody {
		return threat{node, nobody}
	}
	found, least := noThreat, 7.0
	for a := range g.arrows {
		if d := g.path(a).Distance(p); d < least {
			found, least = a, d
		}
	}
	return found
}

func (g *ThreatGraph) draw(s *sketch.Sketch) {
	r := g.nodeRadius()
	width, head := r/11, r*0.58
	for a := range g.arrows {
		s.Fill(sketch.Faded(theme.ColorNameForeground, uint8(50+8*r)), g.path(a).Arrow(width, head)...)
	}
	for a := range g.arrows {
		if a == g.hovered {
			s.Fill(theme.Color(theme.ColorNameError), g.path(a).Arrow(2*width, 1.2*head)...)
		} else if g.hovered == (threat{a.attacker, nobody}) && g.dragFrom == nobody {
			s.Fill(theme.Color(theme.ColorNamePrimary), g.path(a).Arrow(1.4*width, head)...)
		}
	}
	if g.dragFrom != nobody {
		path := sketch.Path{g.center(g.dragFrom), g.dragTo}
		if target := g.dragTarget(); target != nobody {
			path = g.path(threat{g.dragFrom, target})
			s.Fill(theme.Color(theme.ColorNamePrimary), figure.Disc(g.center(target), r+3))
		}
		s.Fill(theme.Color(theme.ColorNamePrimary), path.Arrow(2*width, 1.2*head)...)
	}
	for node, badge := range g.threats.Players {
		badge.draw(s, g.center(node), r)
	}
}

func (g *ThreatGraph) dragTarget() int { return g.nodeAt(g.dragTo, 8) }

// Tapped implements fyne.Tappable.
func (g *ThreatGraph) Tapped(e *fyne.PointEvent) {
	switch a := g.at(sketch.PointOf(e.Position)); {
	case a.victim != nobody:
		g.threats.toggle(a)
	case a.attacker != nobody:
		g.threats.toggle(threat{a.attacker, a.attacker})
	}
	g.hover(g.at(sketch.PointOf(e.Position)))
}

// Dragged implements fyne.Draggable.
func (g *ThreatGraph) Dragged(e *fyne.DragEvent) {
	if !g.dragging {
		g.dragging = true
		g.dragFrom = g.nodeAt(sketch.PointOf(e.Position.Subtract(e.Dragged)), 4)
	}
	g.dragTo = sketch.PointOf(e.Position)
	g.Refresh()
}

// DragEnd implements fyne.Draggable.
func (g *ThreatGraph) DragEnd() {
	a := threat{g.dragFrom, g.dragTarget()}
	g.dragging = false
	g.dragFrom = nobody
	g.hover(noThreat)
	if a.attacker != nobody && a.victim != nobody {
		g.threats.report(a, true)
	}
	g.Refresh()
}

func (g *ThreatGraph) hover(a threat) {
	if a == g.hovered {
		return
	}
	g.hovered = a
	switch {
	case a.victim != nobody:
		notify(g.threats.OnHint, g.threats.describe(a)+". Click to remove the arrow.")
	case a.attacker != nobody:
		notify(g.threats.OnHint, g.threats.Players[a.attacker].Name+": drag to a player to threaten it, or click for self-threat.")
	default:
		notify(g.threats.OnHint, "")
	}
	g.Refresh()
}

// MouseIn implements desktop.Hoverable.
func (g *ThreatGraph) MouseIn(e *desktop.MouseEvent) { g.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (g *ThreatGraph) MouseMoved(e *desktop.MouseEvent) { g.hover(g.at(sketch.PointOf(e.Position))) }

// MouseOut implements desktop.Hoverable.
func (g *ThreatGraph) MouseOut() { g.hover(noThreat) }
