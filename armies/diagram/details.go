package diagram

import (
	"truce/armies/edit"
)

// Details says what an exported figure shows besides the camps.
type Details struct {
	Axes      bool // numbers along the square's bottom and left side
	Cuts      bool // the lines between the armies' attacks, with their equations
	Areas     bool // of each camp that has room for the number
	NoLetters bool // leave out the armies' initials
}

// margins returns the room that the details need on each side of the square, and above and below it, in ems.
func (d Details) margins() (sides, top, bottom float64) {
	if d.Axes {
		sides, top, bottom = 3, 1, labelHeight
	}
	if d.Cuts {
		sides, top, bottom = labelWidth+0.1, labelHeight+0.1, max(bottom, 1)
	}
	return sides, top, bottom
}

func (d Details) lines(b builder) []markedLine {
	if !d.Cuts {
		return nil
	}
	return Marks{Cuts: edit.Cuts(b.layout)}.markedLines()
}

// addFigure draws all of an exported figure but its frame. em is the size of the text around the square,
// and largest that of the armies' initials.
func (b builder) addFigure(d Details, attackers []int, em, largest float64) {
	lines := d.lines(b)
	if d.Axes {
		b.addAxes(em)
	}
	b.addBands(attackers)
	b.addFaintLines(lines)
	b.addCamps()
	b.addCampLabels(largest, d)
	b.addLineLabels(b.view.labelLines(lines, b.Size, em), em)
}
