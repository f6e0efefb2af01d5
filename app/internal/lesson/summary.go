package lesson

import (
	"image"

	"truce/internal/figure"
	"truce/sim/hex"
	"truce/sim/hex/hexpicture"
	"truce/sim/hex/savanna"
)

// Summary returns the whole lesson in one small picture: the animals of one color, each in a patch of its own.
func Summary(size image.Point, theme Theme) *figure.Drawing {
	const captionSize = 30
	p, f := newPage(size, theme, nil), hex.Seven()
	b := newGrid(9, 5, 108, figure.Pt(PageWidth/2, -40))
	firing := func(c hex.Cell) bool { return f.Color(c) == 0 }
	p.drawColoring(b, f, firing)
	animals := 0
	for _, c := range b.cells {
		if !firing(c) {
			p.write(string(rune('0'+f.Color(c))), b.center(c), captionSize, p.faintInk)
			continue
		}
		p.stroke(p.ink, 4, b.patchBorder(c)...)
		for _, neighbor := range c.Neighbors() {
			if b.holds(neighbor) {
				p.arrow(p.ink, b.center(c), b.center(neighbor), 36, 26, 6)
			}
		}
		letter, fill := "Z", white
		if animals%3 == 2 {
			letter, fill = "L", hexpicture.CellColor(savanna.Cell(0).With(savanna.Lion, 0))
		}
		p.drawToken(letter, b.center(c), 32, fill, onColor)
		animals++
	}
	p.write("Color 0 fires. Its animals may step any way,", figure.Pt(PageWidth/2, 610), captionSize, p.ink)
	p.write("and no two can reach the same cell.", figure.Pt(PageWidth/2, 650), captionSize, p.ink)
	return p.drawing
}
