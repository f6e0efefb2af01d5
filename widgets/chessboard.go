package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/armies"
	"truce/armies/chessboard"
	"truce/armies/diagram"
	"truce/internal/figure"
	"truce/internal/sketch"
)

// Chessboard shows armies of queens on a chessboard, with their attacks, and reports clicks on its squares.
type Chessboard struct {
	widget.BaseWidget
	OnClicked func(chessboard.Square) // may be nil

	viewport *Viewport
	painter  diagram.Painter // used only by the viewport's painting goroutine
	picture  diagram.Chessboard
}

// NewChessboard returns a widget that is blank until Set is called. post is as for NewViewport.
func NewChessboard(post func(func())) *Chessboard {
	c := &Chessboard{viewport: NewViewport(post), picture: diagram.Chessboard{Initials: true}}
	c.viewport.Pointer = desktop.DefaultCursor
	c.viewport.OnResized = c.Repaint
	c.viewport.OnPointed = func(at image.Point, inside bool) {
		square, onBoard := c.squareAt(at)
		c.setCursor(square, inside && onBoard)
	}
	c.viewport.OnPressed = func(at image.Point, _ bool) {
		if square, onBoard := c.squareAt(at); onBoard {
			notify(c.OnClicked, square)
		}
	}
	c.ExtendBaseWidget(c)
	return c
}

// CreateRenderer implements fyne.Widget.
func (c *Chessboard) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(c.viewport)
}

// Set shows a board in the colors of some armies. Dots mark where one of them has room for a queen.
func (c *Chessboard) Set(b chessboard.Board, colors []armies.Army, placing int) {
	c.picture.Board, c.picture.Armies, c.picture.RoomFor = b, colors, placing
	if cursor := c.picture.Cursor; cursor != nil && !b.Has(*cursor) {
		c.picture.Cursor = nil
	}
	c.Repaint()
}

// Framed returns the square that the pointer or MoveCursor has framed, if there is one.
func (c *Chessboard) Framed() (chessboard.Square, bool) {
	if c.picture.Cursor == nil {
		return chessboard.Square{}, false
	}
	return *c.picture.Cursor, true
}

// MoveCursor frames a neighbor of the framed square, or the bottom left square if none is framed.
func (c *Chessboard) MoveCursor(right, up int) {
	square, framed := c.Framed()
	if next := (chessboard.Square{X: square.X + right, Y: square.Y + up}); framed && c.picture.Board.Has(next) {
		square = next
	}
	c.setCursor(square, true)
}

func (c *Chessboard) setCursor(square chessboard.Square, framed bool) {
	if before, was := c.Framed(); was == framed && (before == square || !framed) {
		return
	}
	c.picture.Cursor = nil
	if framed {
		c.picture.Cursor = &square
	}
	c.Repaint()
}

func (c *Chessboard) view() diagram.View {
	const margin = 12
	return diagram.FitChessboard(c.picture.Board, c.viewport.Pixels(), margin*c.viewport.Density())
}

func (c *Chessboard) squareAt(pixel image.Point) (chessboard.Square, bool) {
	return c.view().SquareAt(c.picture.Board, figure.Pt(float64(pixel.X)+0.5, float64(pixel.Y)+0.5))
}

// Repaint draws the board again, in the theme that is now in force.
func (c *Chessboard) Repaint() {
	if c.viewport.Pixels() == (image.Point{}) || c.picture.Board.Size() == 0 {
		return
	}
	picture, view := c.picture, c.view() // copies for the painting goroutine
	picture.Colors = DiagramColors()
	picture.Colors.Warning = sketch.ThemeColor(theme.ColorNameError)
	c.viewport.Paint(func(dst *image.RGBA) {
		picture.Room = picture.Board.Room(picture.RoomFor)
		c.painter.PaintChessboard(dst, picture, view)
	})
}
