package lesson

import (
	"fmt"
	"image/color"
	"slices"

	"truce/internal/count"
	"truce/internal/figure"
	"truce/internal/palette"
	"truce/sim/hex"
	"truce/sim/hex/hexpicture"
)

var formulaStep = stepInfo{
	title: "The formula",
	text: "col + row alone makes diagonals, which the staggered columns break. Adding 4 in odd columns mends that. " +
		"Of 343 such formulas with seven colors 12 are safe, and with six none.",
	playsByItself: true,
	invitation:    "Point at a cell to work it out. Set d to 0, or click a small square.",
	frames:        func(Lesson) int { return 1 + len(sieve) },
	draw:          drawFormula,
	click: func(l *Lesson, at figure.Point) {
		if f, ok := candidateAt(l.Formula.Colors, at); ok {
			l.Formula = f
		}
	},
}

const formulaColumns, formulaRows = 12, 6

// FormulaText writes a formula out.
func FormulaText(f hex.Formula) string {
	return fmt.Sprintf("(%d·col + %d·row + %d·(col & 1)) mod %d", f.A, f.B, f.D, f.Colors)
}

func drawFormula(p *page, s Scene) {
	b := newGrid(formulaColumns, formulaRows, 52, figure.Pt(326, 52))
	p.write("column", figure.Pt(326, 10), smallSize, p.faintInk)
	p.write("row", figure.Pt(22, 50), smallSize, p.faintInk)
	chosen, pointing := cellAt(p.pointer, b)
	if !pointing {
		chosen = hex.Cell{Col: 5, Row: 2}
	}
	axisInk := func(isChosen bool) color.RGBA {
		if isChosen {
			return p.readable(accentBlue)
		}
		return p.faintInk
	}
	for col := range formulaColumns {
		p.write(fmt.Sprint(col), figure.Pt(b.center(hex.Cell{Col: col}).X, 35), textSize, axisInk(col == chosen.Col))
	}
	for row := range formulaRows {
		p.write(fmt.Sprint(row), figure.Pt(26, b.center(hex.Cell{Row: row}).Y), textSize, axisInk(row == chosen.Row))
	}
	if s.ShowReach {
		drawReach(p, b, s.Formula, s.Formula.Color(chosen))
	} else {
		drawRivals(p, b, s.Formula, chosen)
	}
	p.stroke(p.ink, 4, b.shape(chosen))
	drawArithmetic(p, s.Formula, chosen)
	drawSieve(p, s.Formula, s.Frame)
}

// drawRivals shows the coloring, and marks the cells of the chosen one's color that are too close to it.
func drawRivals(p *page, b board, f hex.Formula, chosen hex.Cell) {
	p.drawNumberedColoring(b, f, func(hex.Cell) bool { return true })
	for _, rival := range f.Rivals(chosen, 2) {
		if b.holds(rival) {
			p.stroke(conflictRed, 4, b.shape(rival))
		}
	}
}

// writersOf returns how many cells of a color can write a cell, on a grid without edges.
func writersOf(c hex.Cell, f hex.Formula, firing int) int {
	return len(slices.DeleteFunc(patchOf(c), func(writer hex.Cell) bool { return f.Color(writer) != firing }))
}

// drawReach shows what the cells of one color can write. What two of them can write is red.
func drawReach(p *page, b board, f hex.Formula, firing int) {
	own := hexpicture.PhaseColor(firing)
	p.fillCells(b, func(c hex.Cell) color.RGBA {
		switch writers := writersOf(c, f, firing); {
		case f.Color(c) == firing:
			return own
		case writers == 0:
			return p.emptyCell
		case writers == 1:
			return p.dim(own)
		}
		return palette.Mix(p.background, conflictRed, 0.45)
	})
	for _, c := range b.cells {
		if f.Color(c) != firing {
			continue
		}
		p.writeColor(b, f, c, true)
		if f.Valid(2) { // outlines that overlap would be a tangle
			p.stroke(p.faintInk, 2, b.patchBorder(c)...)
		}
	}
}

// drawArithmetic works the formula through for one cell.
func drawArithmetic(p *page, f hex.Formula, c hex.Cell) {
	const left, right, middle, top, spacing = 640, 890, 765, 60, 34
	sum := f.A*c.Col + f.B*c.Row + f.D*(c.Col&1)
	p.write(fmt.Sprintf("Column %d, row %d", c.Col, c.Row), figure.Pt(middle, top), headingSize, p.readable(accentBlue))
	for i, line := range [][2]string{
		{"a × col", fmt.Sprintf("%d × %d = %d", f.A, c.Col, f.A*c.Col)},
		{"b × row", fmt.Sprintf("%d × %d = %d", f.B, c.Row, f.B*c.Row)},
		{"d × (col & 1)", fmt.Sprintf("%d × %d = %d", f.D, c.Col&1, f.D*(c.Col&1))},
		{"sum", fmt.Sprint(sum)},
		{"color", fmt.Sprintf("%d mod %d = %d", sum, f.Colors, f.Color(c))},
	} {
		y := top + 10 + spacing*float64(i+1)
		p.writeAligned(line[0], figure.Pt(left, y), figure.Leading, textSize, p.faintInk)
		p.writeAligned(line[1], figure.Pt(right, y), figure.Trailing, textSize, p.ink)
	}
	rule := top + 10 + 3.5*spacing
	p.stroke(p.faintInk, 1, figure.Polygon{figure.Pt(left, rule), figure.Pt(right, rule)})
	p.fill(hexpicture.PhaseColor(f.Color(c)), hexagon(figure.Pt(middle, 290), 48))
	p.write(fmt.Sprint(f.Color(c)), figure.Pt(middle, 290), headingSize, onColor)

	if rivals := len(f.Rivals(c, 2)); rivals == 0 {
		p.verdict(figure.Pt(middle, 345), true, "Safe", "None alike within 2 steps")
	} else {
		p.verdict(figure.Pt(middle, 345), false, "Not safe", count.Full(int64(rivals))+" alike within 2 steps")
	}
}
