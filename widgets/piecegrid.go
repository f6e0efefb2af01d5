package widgets

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"truce/internal/figure"
	"truce/internal/palette"
	"truce/internal/sketch"
	"truce/sim"
	"truce/sim/grid"
)

// pieceGrid is a board around one piece, on which to click the cells that it attacks.
type pieceGrid struct {
	cellGrid
	board     sim.Board
	piece     sim.Piece
	badge     PlayerBadge
	radius    int
	symmetric bool
}

// newPieceGrid returns a grid that reports the offsets which the piece would have after each click.
func newPieceGrid(board sim.Board, onChanged func([]sim.Offset)) *pieceGrid {
	g := &pieceGrid{board: board}
	g.maxSide = 40
	g.across = func() int { return 2*g.radius + 1 }
	g.locate = func(p figure.Point) (image.Point, bool) { return g.diagram().at(p) }
	g.up = 1
	g.home = image.Pt(1, 0)
	g.reachable = func(cell image.Point) bool { return grid.Shape(board).RingOf(grid.Point(cell)) <= g.radius }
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
	g.extend(g)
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
	return sketch.NewRenderer(g.draw, sketch.FixedSize(160, 160))
}

func (g *pieceGrid) diagram() pieceDiagram {
	corner, side := g.geometry()
	return pieceDiagram{grid.Shape(g.board), corner.Add(figure.Pt(side, side).Times(float64(g.radius) + 0.5)), side, g.radius}
}

func (g *pieceGrid) draw(s *sketch.Sketch) {
	d := g.diagram()
	d.draw(s, g.piece)
	if g.hovering {
		d.mark(s, g.offsetsAt(g.hovered), sketch.Faded(theme.ColorNamePrimary, 0x50))
	}
	if d.side >= 12 {
		g.badge.draw(s, d.middle, d.side*0.46)
	} else {
		s.Fill(g.badge.Color, figure.Disc(d.middle, max(d.side/2, 2)))
	}
}

// pieceDiagram is a small checkered board with a piece in the middle.
type pieceDiagram struct {
	shape  grid.Shape
	middle figure.Point
	side   float64 // of a cell
	radius int     // in cells
}

// at returns the offset of the cell at a point.
func (d pieceDiagram) at(p figure.Point) (offset image.Point, inside bool) {
	cell := d.shape.Nearest((p.X-d.middle.X)/d.side, (d.middle.Y-p.Y)/d.side)
	return image.Point(cell), d.shape.RingOf(cell) <= d.radius
}

func (d pieceDiagram) draw(s *sketch.Sketch, piece sim.Piece) {
	var all, attacked []sim.Offset
	var shades [3][]sim.Offset
	for cell := range d.shape.RingStart(d.radius + 1) {
		o := sim.Offset(d.shape.At(cell))
		shade := (o.X + o.Y + 1) & 1
		if d.shape == grid.Hex {
			shade = (o.X - o.Y + 3*d.radius) % 3
		}
		all = append(all, o)
		shades[shade] = append(shades[shade], o)
		if piece.Attacks(o) {
			attacked = append(attacked, o)
		}
	}
	d.mark(s, all, palette.Paper)
	d.mark(s, shades[1], color.Gray{0xe4})
	d.mark(s, shades[2], color.Gray{0xf2})
	d.mark(s, attacked, sketch.Faded(theme.ColorNamePrimary, 0x90))
	d.mark(s, piece.Offsets(), theme.Color(theme.ColorNamePrimary))
}

func (d pieceDiagram) mark(s *sketch.Sketch, offsets []sim.Offset, c color.Color) {
	for _, o := range offsets {
		x, y := d.shape.Center(grid.Point(o))
		center := d.middle.Add(figure.Pt(x, -y).Times(d.side))
		switch {
		case d.shape.RingOf(grid.Point(o)) > d.radius:
		case d.shape == grid.Hex:
			s.Fill(c, figure.Hexagon(center, d.side))
		default:
			size := figure.Pt(d.side, d.side)
			s.Box(c, center.Sub(size.Times(0.5)), size)
		}
	}
}

// reach returns the radius of the smallest grid that shows a piece's leaps, up to
// sim.MaxReach.
func reach(board sim.Board, piece sim.Piece) (radius int) {
	for _, o := range piece.Offsets() {
		radius = max(radius, grid.Shape(board).RingOf(grid.Point(o)))
	}
	return min(radius, sim.MaxReach)
}
