package widgets

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"truce/internal/palette"
	"truce/sim"
	"truce/sim/grid"
)

// pieceGrid is a board around one piece, on which to click the cells that it attacks.
type pieceGrid struct {
	cells
	board     sim.Board
	piece     sim.Piece
	token     PlayerBadge
	radius    int
	symmetric bool
}

// newPieceGrid returns a grid that reports the offsets which the piece would have after each click.
func newPieceGrid(board sim.Board, onChanged func([]sim.Offset)) *pieceGrid {
	g := &pieceGrid{board: board}
	g.largest, g.across = 40, func() int { return 2*g.radius + 1 }
	g.locate = func(p point) (image.Point, bool) { return g.diagram().at(p) }
	g.up, g.home = 1, image.Pt(1, 0)
	g.holds = func(cell image.Point) bool { return grid.Shape(board).RingOf(grid.Point(cell)) <= g.radius }
	g.onHover = func(image.Point, bool) {}
	g.onTap = func(cell image.Point) {
		clicked := g.offsetsAt(cell)
		if len(clicked) == 0 {
			return
		}
		offsets := slices.DeleteFunc(g.piece.Offsets(), func(o sim.Offset) bool { return slices.Contains(clicked, o) })
		if !slices.Contains(g.piece.Offsets(), clicked[0]) {
			offsets = append(offsets, clicked...)
		}
		onChanged(offsets)
	}
	g.ExtendBaseWidget(g)
	return g
}

// offsetsAt returns the offsets that a click on a cell changes, the cell's own first.
func (g *pieceGrid) offsetsAt(cell image.Point) []sim.Offset {
	switch o := sim.Offset(cell); {
	case o == sim.Offset{}:
		return nil
	case g.symmetric:
		return g.board.Images(o)
	default:
		return []sim.Offset{o}
	}
}

func (g *pieceGrid) CreateRenderer() fyne.WidgetRenderer {
	return newSketchRenderer(g.draw, fixedSize(160, 160))
}

func (g *pieceGrid) diagram() diagram {
	corner, side := g.geometry()
	return diagram{grid.Shape(g.board), corner + scaled(1+1i, side*(float64(g.radius)+0.5)), side, g.radius}
}

func (g *pieceGrid) draw(s *sketch) {
	d := g.diagram()
	d.draw(s, g.piece)
	if g.hovering {
		d.mark(s, g.offsetsAt(g.hovered), faded(theme.ColorNamePrimary, 0x50))
	}
	if d.side >= 12 {
		s.token(g.token, d.middle, d.side*0.46)
	} else {
		s.disc(d.middle, max(d.side/2, 2), g.token.Color)
	}
}

// diagram is a small checkered board with a piece in the middle.
type diagram struct {
	shape  grid.Shape
	middle point
	side   float64 // of a cell
	radius int     // in cells
}

// at returns the offset of the cell at a point.
func (d diagram) at(p point) (offset image.Point, inside bool) {
	cell := d.shape.Nearest(real(p-d.middle)/d.side, -imag(p-d.middle)/d.side)
	return image.Point(cell), d.shape.RingOf(cell) <= d.radius
}

func (d diagram) draw(s *sketch, piece sim.Piece) {
	var all, ridden []sim.Offset
	var shades [3][]sim.Offset
	for cell := range d.shape.RingStart(d.radius + 1) {
		o := sim.Offset(d.shape.At(cell))
		shade := (o.X + o.Y + 1) & 1
		if d.shape == grid.Hex {
			shade = (o.X - o.Y + 3*d.radius) % 3
		}
		if all, shades[shade] = append(all, o), append(shades[shade], o); piece.Attacks(o) {
			ridden = append(ridden, o)
		}
	}
	d.mark(s, all, palette.Paper)
	d.mark(s, shades[1], color.Gray{0xe4})
	d.mark(s, shades[2], color.Gray{0xf2})
	d.mark(s, ridden, faded(theme.ColorNamePrimary, 0x90))
	d.mark(s, piece.Offsets(), theme.Color(theme.ColorNamePrimary))
}

func (d diagram) mark(s *sketch, offsets []sim.Offset, c color.Color) {
	for _, o := range offsets {
		x, y := d.shape.Center(grid.Point(o))
		switch center := d.middle + complex(x*d.side, -y*d.side); {
		case d.shape.RingOf(grid.Point(o)) > d.radius:
		case d.shape == grid.Hex:
			s.hexagon(center, d.side, c)
		default:
			s.box(center-scaled(1+1i, d.side/2), complex(d.side, d.side), c)
		}
	}
}

// reach returns the radius of the smallest grid that shows a piece's leaps, as far as that can be.
func reach(board sim.Board, piece sim.Piece) (radius int) {
	for _, o := range piece.Offsets() {
		radius = max(radius, grid.Shape(board).RingOf(grid.Point(o)))
	}
	return min(radius, sim.MaxReach)
}
