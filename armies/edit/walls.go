package edit

import (
	"slices"

	"truce/armies"
	"truce/armies/exact"
)

// The two sides of a span.
const (
	low = iota
	high
)

func end(s *exact.Span, side int) *exact.Number {
	if side == low {
		return &s.Low
	}
	return &s.High
}

// plot is a camp, and the lines that it takes up.
type plot struct {
	army, camp int
	polygon    exact.Polygon
	bounds     exact.Octagon // the lines that cross it

	// A camp is on cuts if it is all of its bounds, and they touch an enemy's. It then takes its
	// shape from its walls, and gives way to its neighbors. Any other camp is rigid.
	onCuts bool
	hard   [4][2]bool    // which sides of bounds are edges, and not just corners
	walls  exact.Octagon // bounds, with the other sides moved out to the cuts around it
}

func plotsOf(l armies.Layout) []plot {
	var plots []plot
	for i, army := range l.Armies {
		for j, camp := range army.Camps {
			plots = append(plots, plot{army: i, camp: j, polygon: camp, bounds: exact.Around(camp)})
		}
	}
	return plots
}

// findCuts tells which plots of a peaceful layout are on cuts, and sets their walls.
func findCuts(plots []plot) {
	for i := range plots {
		p := &plots[i]
		p.walls, p.hard = p.bounds, [4][2]bool{}
		sides := 0
		for v := range p.polygon {
			line, ok := exact.LineThrough(exact.Edge(p.polygon, v))
			for side := range 2 {
				if hard := &p.hard[line.Direction][side]; ok && !*hard && exact.Equal(line.At, *end(&p.bounds[line.Direction], side)) {
					*hard, sides = true, sides+1
				}
			}
		}
		p.onCuts = sides == len(p.polygon) && slices.ContainsFunc(plots, p.touches)
	}
	for _, d := range exact.Directions() {
		strips := stripsOf(plots, d)
		for i, s := range strips {
			for side := range 2 {
				cut := cutBeside(strips, i, side, d)
				for _, p := range s.plots {
					if !p.firm(d, side) {
						*end(&p.walls[d], side) = cut
					}
				}
			}
		}
	}
}

func (p *plot) touches(other plot) bool {
	return p.army != other.army && slices.ContainsFunc(exact.Directions(), func(d exact.Direction) bool {
		return exact.Equal(p.bounds[d].High, other.bounds[d].Low) || exact.Equal(p.bounds[d].Low, other.bounds[d].High)
	})
}

// firm reports whether moving a wall outward would change the camp, or is not allowed.
func (p *plot) firm(d exact.Direction, side int) bool { return !p.onCuts || p.hard[d][side] }

// strip is camps of one army that follow each other along a direction, with no enemy between.
type strip struct {
	army  int
	lines exact.Span
	plots []*plot
}

func stripsOf(plots []plot, d exact.Direction) []strip {
	order := make([]*plot, len(plots))
	for i := range plots {
		order[i] = &plots[i]
	}
	slices.SortFunc(order, func(p, q *plot) int { return p.bounds[d].Low.Cmp(q.bounds[d].Low) })
	var strips []strip
	for _, p := range order {
		if len(strips) == 0 || strips[len(strips)-1].army != p.army {
			strips = append(strips, strip{army: p.army, lines: p.bounds[d]})
		}
		last := &strips[len(strips)-1]
		last.lines, last.plots = last.lines.Including(p.bounds[d].High), append(last.plots, p)
	}
	return strips
}

// ends returns one end of the strip, and whether a camp is firm there.
func (s strip) ends(d exact.Direction, side int) (at exact.Number, firm bool) {
	at = *end(&s.lines, side)
	return at, slices.ContainsFunc(s.plots, func(p *plot) bool { return p.firm(d, side) && exact.Equal(at, *end(&p.bounds[d], side)) })
}

// cutBeside returns where a strip's lines end on one side: at its own firm edge, or else at its
// neighbor's, or else halfway to that neighbor.
func cutBeside(strips []strip, i, side int, d exact.Direction) exact.Number {
	own, firm := strips[i].ends(d, side)
	neighbor := i - 1 + 2*side
	if firm {
		return own
	} else if neighbor < 0 || neighbor == len(strips) {
		border := exact.UnitSquare()[d]
		return *end(&border, side)
	}
	other, firm := strips[neighbor].ends(d, 1-side)
	if firm {
		return other
	}
	return exact.Mean(own, other)
}
