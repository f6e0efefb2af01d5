package lesson

import (
	"fmt"

	"truce/internal/count"
	"truce/internal/figure"
	"truce/sim/hex"
)

// sieveTest demands that a cell's color differ from that of the cell at the end of a walk.
type sieveTest struct {
	name       string
	directions []int // as hex.Cell.Neighbors numbers them
}

// sieve has a test for each of the 18 cells within two steps, but only one of two that are opposite.
var sieve = []sieveTest{
	{"the cell below", []int{3}},
	{"the cell to the lower right", []int{2}},
	{"the cell to the upper right", []int{1}},
	{"the cell two below", []int{3, 3}},
	{"the cell two to the lower right", []int{2, 2}},
	{"the cell two to the upper right", []int{1, 1}},
	{"the cell two to the right", []int{1, 2}},
	{"the cell below and to the right", []int{3, 2}},
	{"the cell above and to the right", []int{0, 1}},
}

// passes reports whether a formula passes the first tests of the sieve.
func passes(f hex.Formula, tests int) bool {
	for _, test := range sieve[:tests] {
		for _, start := range []hex.Cell{{Col: 0}, {Col: 1}} { // which stand for all
			end := start
			for _, direction := range test.directions {
				end = end.Neighbors()[direction]
			}
			if f.Color(start) == f.Color(end) {
				return false
			}
		}
	}
	return true
}

// candidates returns every formula for some colors.
func candidates(colors int) (all []hex.Formula) {
	for i := range colors * colors * colors {
		all = append(all, hex.Formula{A: i / colors / colors, B: i / colors % colors, D: i % colors, Colors: colors})
	}
	return all
}

const sieveTop = 490

// squareOf returns a formula's place on the page. There is a block for each a, with a row for each
// b and a column for each d.
func squareOf(f hex.Formula) (corner figure.Point, side float64) {
	m := f.Colors
	across := float64(m*(m+1) - 1)
	side = min(PageWidth/across, 120/float64(m))
	left := (PageWidth - across*side) / 2
	return figure.Pt(left+side*float64(f.A%m*(m+1)+f.D%m), sieveTop+side*float64(f.B%m)), side
}

func candidateAt(colors int, at figure.Point) (hex.Formula, bool) {
	for _, f := range candidates(colors) {
		corner, side := squareOf(f)
		if inside := at.Sub(corner); min(inside.X, inside.Y) >= 0 && max(inside.X, inside.Y) < side {
			return f, true
		}
	}
	return hex.Formula{}, false
}

// drawSieve shows which formulas with as many colors as the chosen one pass some tests.
func drawSieve(p *page, chosen hex.Formula, tests int) {
	all, left, ink := candidates(chosen.Colors), 0, accentBlue
	if tests == len(sieve) {
		ink = safeGreen
	}
	outline := func(f hex.Formula, inset float64) figure.Polygon {
		corner, side := squareOf(f)
		return figure.Rectangle(corner.Add(figure.Pt(inset, inset).Times(side)), figure.Pt(side, side).Times(1-2*inset))
	}
	var squares batch
	for _, f := range all {
		if passes(f, tests) {
			left++
			squares.add(ink, outline(f, 0.07))
		} else {
			squares.add(p.emptyCell, outline(f, 0.07))
		}
	}
	squares.drawOn(p)
	p.stroke(p.ink, 2, outline(chosen, 0))
	for a := range chosen.Colors {
		corner, side := squareOf(hex.Formula{A: a, Colors: chosen.Colors})
		half := side * float64(chosen.Colors) / 2
		p.write(fmt.Sprint("a = ", a), corner.Add(figure.Pt(half, 2*half+16)), smallSize, p.faintInk)
	}

	heading := fmt.Sprintf("%s of %s formulas are left", count.Full(int64(left)), count.Full(int64(len(all))))
	note := "Each square is a formula: a block for each a, a row for each b, a column for each d"
	if tests == len(sieve) {
		heading = fmt.Sprintf("%s of %s formulas are safe", count.Full(int64(left)), count.Full(int64(len(all))))
	} else if tests > 0 {
		note = fmt.Sprintf("Test %d of %d: a cell must differ from %s", tests, len(sieve), sieve[tests-1].name)
	}
	if f, ok := candidateAt(chosen.Colors, p.pointer); ok {
		p.stroke(accentBlue, 2, outline(f, 0))
		note = fmt.Sprintf("Click to try a = %d, b = %d, d = %d", f.A, f.B, f.D)
	}
	p.write(heading, figure.Pt(PageWidth/2, sieveTop-56), headingSize, p.ink)
	p.write(note, figure.Pt(PageWidth/2, sieveTop-24), textSize, p.faintInk)
}
