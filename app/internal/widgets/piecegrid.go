package widgets

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"truce/internal/palette"
	"truce/sim"
)

// pieceGrid is a board around one piece, on which to click the cells that it attacks.
type pieceGrid struct {
	cells
	piece     sim.Piece
	token     Token
	radius    int
	symmetric bool
}

// newPieceGrid returns a grid that reports the offsets which the piece would have after each click.
func newPieceGrid(onChanged func([]sim.Offset)) *pieceGrid {
	g := &pieceGrid{}
	g.largest, g.across = 40, func() int { return 2*g.radius + 1 }
	g.onHover = func(image.Point, bool) {}
	g.onTap = func(cell image.Point) {
		clicked := g.offsetsAt(cell)
		if len(clicked) == 0 {
			return
		}
		offsets := slices.DeleteFunc(g.piece.Offsets(), func(o sim.Offset) bool { return slices.Contains(clicked, o) })
		if !g.piece.Attacks(clicked[0]) {
			offsets = append(offsets, clicked...)
		}
		onChanged(offsets)
	}
	g.ExtendBaseWidget(g)
	return g
}

// offsetsAt returns the offsets that a click on a cell changes, the cell's own first.
func (g *pieceGrid) offsetsAt(cell image.Point) []sim.Offset {
	switch o := (sim.Offset{X: cell.X - g.radius, Y: g.radius - cell.Y}); {
	case o == sim.Offset{}:
		return nil
	case g.symmetric:
		return o.Images()
	default:
		return []sim.Offset{o}
	}
}

func (g *pieceGrid) CreateRenderer() fyne.WidgetRenderer {
	return newSketchRenderer(g.draw, fixedSize(160, 160))
}

func (g *pieceGrid) draw(s *sketch) {
	corner, side := g.geometry()
	d := diagram{corner, side, g.radius}
	d.drawBoard(s)
	if g.hovering {
		d.mark(s, g.offsetsAt(g.hovered), faded(theme.ColorNamePrimary, 0x50))
	}
	d.mark(s, g.piece.Offsets(), theme.Color(theme.ColorNamePrimary))
	if side >= 12 {
		s.token(g.token, d.middle(), side*0.46)
	} else {
		s.disc(d.middle(), max(side/2, 2), g.token.Color)
	}
}

// diagram is a small checkered board with a piece in the middle.
type diagram struct {
	corner point
	side   float64 // of a cell
	radius int     // in cells
}

func (d diagram) cell(o sim.Offset) point {
	return d.corner + complex(d.side*float64(d.radius+o.X), d.side*float64(d.radius-o.Y))
}

func (d diagram) middle() point { return d.cell(sim.Offset{}) + complex(d.side/2, d.side/2) }

func (d diagram) drawBoard(s *sketch) {
	s.box(d.corner, scaled(1+1i, d.side*float64(2*d.radius+1)), palette.Paper)
	for y := -d.radius; y <= d.radius; y++ {
		for x := -d.radius; x <= d.radius; x++ {
			if (x+y)&1 == 0 {
				s.box(d.cell(sim.Offset{X: x, Y: y}), complex(d.side, d.side), color.Gray{0xe4})
			}
		}
	}
}

func (d diagram) mark(s *sketch, offsets []sim.Offset, c color.Color) {
	for _, o := range offsets {
		if reach(o) <= d.radius {
			s.box(d.cell(o), complex(d.side, d.side), c)
		}
	}
}

// reach returns the radius of the smallest grid that shows some offsets.
func reach(offsets ...sim.Offset) int {
	radius := 0
	for _, o := range offsets {
		radius = max(radius, o.X, -o.X, o.Y, -o.Y)
	}
	return radius
}
