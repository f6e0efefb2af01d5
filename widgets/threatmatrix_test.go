package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestThreatMatrixHasARowForEachAttacker(t *testing.T) {
	m := newThreatsTest(t)
	c := show(t, NewThreatMatrix(&m.Threats), 112, 112)
	cell := func(row, column float32) fyne.Position { return fyne.NewPos(28*column+14, 28*row+14) }

	test.MoveMouse(c, cell(3, 1))
	m.wantHint("Pink does not threaten Red. Click to change that.")
	test.TapCanvas(c, cell(3, 1))
	m.wantHint("Pink threatens Red. Click to change that.")
	test.TapCanvas(c, cell(1, 2))
	m.wantVictims(0, 0, 0b001)

	test.MoveMouse(c, cell(0, 2)) // a heading
	test.TapCanvas(c, cell(0, 2))
	m.wantVictims(0, 0, 0b001)
	m.wantHint("")
}

func TestThreatMatrixWorksByKeyboard(t *testing.T) {
	m := newThreatsTest(t)
	matrix := NewThreatMatrix(&m.Threats)
	show(t, matrix, 120, 120).Focus(matrix)
	typeKeys(matrix, fyne.KeyUp, fyne.KeyLeft) // the headings cannot be reached
	m.wantHint("Red does not threaten itself. Click to change that.")
	typeKeys(matrix, fyne.KeyDown, fyne.KeyRight, fyne.KeyRight, fyne.KeySpace)
	m.wantVictims(0b010, 0b100, 0)
}

func TestThreatMatrixKeepsItsHeadingsInView(t *testing.T) {
	const side = smallestMatrixCell
	m := newThreatsTest(t)
	matrix := NewThreatMatrix(&m.Threats)
	c := show(t, matrix.Scroller(), 4*side+10, 2*side)
	c.Focus(matrix)
	typeKeys(matrix, fyne.KeyDown, fyne.KeyDown)
	if got := matrix.Scroller().Offset.Y; got != 2*side {
		t.Errorf("the keys have scrolled by %v", got)
	}
	heading := fyne.NewPos(5+2.5*side, side/2)
	if got := colorAt(c.Capture(), heading.AddXY(6, 0)); got != blue {
		t.Errorf("the heading of Blue's column is %v", got)
	}
	test.TapCanvas(c, heading) // it covers a threat of Blue's
	m.wantVictims(0b010, 0, 0)
}
