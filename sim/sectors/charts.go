package sectors

import (
	"fmt"
	"image/color"
	"math"

	"truce/internal/count"
	"truce/internal/figure"
	"truce/internal/palette"
	"truce/internal/text"
	"truce/sim"
	"truce/sim/grid"
)

// SharesChart plots each player's share of the cells against the ring.
func (r Report) SharesChart(s sim.Scenario) figure.Chart {
	c := r.chart()
	for i, p := range s.Players {
		r.addLine(&c, p.Color, func(m Mix) float64 { return m[i] })
		if len(s.Players) <= 8 {
			c.Lines[i].Name = text.Shorten(p.Name, 14)
		}
	}
	return c
}

// DensityChart plots the share of the cells that is occupied against the ring.
func (r Report) DensityChart() figure.Chart {
	c := r.chart()
	r.addLine(&c, figure.Accent, Mix.Density)
	c.Lines[0].Name = "Occupied"
	return c
}

func (r Report) chart() figure.Chart {
	return figure.Chart{
		Right: float64(max(r.Radius, 5)), Top: 0.05,
		XLabel: func(ring float64) string { return "ring " + count.Short(ring) },
		YLabel: func(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) },
	}
}

func (r Report) addLine(c *figure.Chart, ink color.RGBA, share func(Mix) float64) {
	line := figure.Line{Color: ink}
	const mostPoints = 200
	rings := r.Radius/mostPoints + 1
	for from := 0; from+rings <= r.Radius+1; from += rings {
		y := share(r.onRings(from, from+rings))
		line.Points = append(line.Points, figure.Pt(float64(from)+float64(rings-1)/2, y))
		if from > 0 { // cell 0 alone is all one player's
			c.Top = max(c.Top, min(1.1*y, 1.02))
		}
	}
	c.Lines = append(c.Lines, line)
}

// Overlay draws the sectors' borders and angles over a board. pixel says where a position is drawn.
func (r Report) Overlay(d *figure.Drawing, pixel func(x, y float64) figure.Point) {
	onRing := func(degrees, share float64) figure.Point {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		far := share * (float64(r.Radius) + 0.5) / r.board.Shape().Distance(cos, sin)
		return pixel(far*cos, far*sin)
	}
	corners := map[grid.Shape][2]float64{grid.Square: {45, 90}, grid.Hex: {0, 60}}[r.board.Shape()]
	var borders, loose []figure.Polygon
	for _, s := range r.Sectors {
		if len(r.Sectors) > 1 {
			borders = append(borders, figure.Polygon{pixel(0, 0), onRing(s.From, 1)})
		}
		// The rim of a sector that has not settled is hatched, one straight stretch at a time.
		for from, end := s.From, s.From+s.Width(); !s.Steady && from < end; {
			to := min(end, corners[0]+corners[1]*(math.Floor((from-corners[0])/corners[1])+1))
			loose = append(loose, figure.Polygon{onRing(from, innerEdge), onRing(from, 1), onRing(to, 1), onRing(to, innerEdge)})
			from = to
		}
	}
	d.Fill(figure.Translucent(palette.Paper, 0x70), loose...)
	d.Add(figure.Shape{Polygons: loose, Color: figure.Translucent(figure.Ink, 0xb0), Hatched: true})
	d.Outline(figure.Opaque(palette.Paper), 3.5, borders...)
	d.Outline(figure.Opaque(figure.Accent), 1.5, borders...)
	for i := range borders {
		from, em := r.Sectors[i].From, 12*d.Pen
		name, at := fmt.Sprintf("%.0f°", from), onRing(from, 0.82-0.14*float64(i%2))
		size := figure.Pt((figure.WidthInEms(name)+0.3)*em, 1.5*em)
		tag := figure.Rectangle(at.Sub(size.Times(0.5)), size)
		d.Fill(figure.Opaque(palette.Paper), tag)
		d.Outline(figure.Opaque(figure.Accent), 1, tag)
		d.Write(name, at, figure.Centered, em, figure.Ink)
	}
}
