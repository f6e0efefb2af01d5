package figure

import (
	"cmp"
	"image/color"
	"math"
)

// Chart is lines over two axes.
type Chart struct {
	Lines                    []Line
	Left, Right, Bottom, Top float64
	XLabel, YLabel           func(float64) string
}

// Line is points from left to right.
type Line struct {
	Points []Point
	Color  color.RGBA
	Note   string // written over its end
	Name   string // for a legend above the plot
}

// RoundStep returns the first of … 0.5, 1, 2, 5, 10 … that is at least a positive number.
func RoundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, digit := range []float64{1, 2, 5} {
		if digit*power >= least {
			return digit * power
		}
	}
	return 10 * power
}

// Plot draws a chart in a rectangle. em is the size of its text.
func (d *Drawing) Plot(c Chart, corner, size Point, em float64, ink color.RGBA) {
	end := corner.Add(size).Sub(Point{em / 3, 1.6 * em})
	corner.Y += d.addLegend(c.Lines, corner, size.X, em, ink) + em*2/3
	corner.X += (WidthInEms(c.YLabel(c.Top)) + 1.2) * em
	size = end.Sub(corner)
	if size.X <= 0 || size.Y <= 0 {
		return
	}
	pixel := func(p Point) Point {
		across, up := (p.X-c.Left)/(c.Right-c.Left), (p.Y-c.Bottom)/(c.Top-c.Bottom)
		return Point{corner.X + size.X*min(max(across, 0), 1), end.Y - size.Y*min(max(up, 0), 1)}
	}
	d.Fill(Translucent(ink, 0x0e), Rectangle(corner, size))
	rule, hair := Translucent(ink, 0x24), math.Round(d.Pen)
	eachTick(c.Bottom, c.Top, size.Y/(2.4*em), func(y float64) {
		at := pixel(Point{c.Left, y})
		d.Fill(rule, Rectangle(Point{at.X, math.Round(at.Y)}, Point{size.X, hair}))
		d.Write(c.YLabel(y), at.Sub(Point{X: em / 3}), Trailing, em, ink)
	})
	eachTick(c.Left, c.Right, size.X/((WidthInEms(c.XLabel(c.Right))+2)*em), func(x float64) {
		at, name := pixel(Point{x, c.Bottom}), c.XLabel(x)
		d.Fill(rule, Rectangle(Point{math.Round(at.X), corner.Y}, Point{hair, size.Y}))
		d.Write(name, Point{min(at.X, end.X-WidthInEms(name)*em*0.45), at.Y + 0.9*em}, Centered, em, ink)
	})
	for _, line := range c.Lines {
		var segments []Polygon
		for i := 1; i < len(line.Points); i++ {
			segments = append(segments, Polygon{pixel(line.Points[i-1]), pixel(line.Points[i])})
		}
		d.addLine(line.Color, ink, segments...)
		if line.Note != "" {
			d.Write(line.Note, pixel(line.Points[len(line.Points)-1]).Sub(Point{em / 3, 0.7 * em}), Trailing, em, line.Color)
		}
	}
}

// addLine gives a rim to a line whose color is too like the background's, which is the opposite of the ink's.
func (d *Drawing) addLine(c, ink color.RGBA, segments ...Polygon) {
	light := func(c color.RGBA) float64 { return float64(color.GrayModel.Convert(c).(color.Gray).Y) }
	if math.Abs(light(c)-light(ink)) > 190 {
		d.Outline(Translucent(ink, 0xb0), 3.4, segments...)
	}
	d.Outline(Opaque(c), 1.7, segments...)
}

// eachTick visits the round numbers from low to high, of which there are about some number at most.
func eachTick(low, high, most float64, visit func(float64)) {
	if !(high > low) {
		return
	}
	step := RoundStep((high - low) / max(most, 2.5))
	for n := math.Ceil(low / step); n*step <= high+step/1e6; n++ {
		visit(cmp.Or(n*step, 0)) // never −0
	}
}

// addLegend returns the height that it has used.
func (d *Drawing) addLegend(lines []Line, corner Point, width, em float64, ink color.RGBA) (height float64) {
	x := width
	for _, line := range lines {
		if line.Name == "" {
			continue
		}
		needed := (WidthInEms(line.Name) + 2.2) * em
		if x+needed > width {
			x, height = em/2, height+1.3*em
		}
		at := corner.Add(Point{x, height - 0.6*em})
		d.addLine(line.Color, ink, Polygon{at, at.Add(Point{X: 1.1 * em})})
		d.Write(line.Name, at.Add(Point{X: 1.5 * em}), Leading, em, ink)
		x += needed
	}
	return height
}
