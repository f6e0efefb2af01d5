package widgets

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// cells is the base of a widget that is a square grid of things to click, centered in its space.
type cells struct {
	widget.BaseWidget
	across  func() int                                  // the number of cells along a side
	largest float64                                     // the most that a cell's side may be
	locate  func(point) (cell image.Point, inside bool) // nil for squares, counted from the top left
	onTap   func(image.Point)
	onHover func(cell image.Point, inside bool)

	holds func(cell image.Point) bool // says where the keyboard may go
	up    int                         // the step in y that the Up key makes
	home  image.Point                 // where the keyboard starts

	hovered  image.Point
	hovering bool
}

// geometry returns the top left corner of the grid and the side of a cell.
func (c *cells) geometry() (corner point, side float64) {
	width, height, n := float64(c.Size().Width), float64(c.Size().Height), float64(c.across())
	if side = min(min(width, height)/n, c.largest); side > 4 {
		side = math.Floor(side)
	}
	return complex(math.Floor((width-n*side)/2), math.Floor((height-n*side)/2)), side
}

// corner returns the top left corner of a cell.
func (c *cells) corner(cell image.Point) point {
	corner, side := c.geometry()
	return corner + complex(side*float64(cell.X), side*float64(cell.Y))
}

func (c *cells) at(p fyne.Position) (cell image.Point, inside bool) {
	if c.locate != nil {
		return c.locate(pointOf(p))
	}
	corner, side := c.geometry()
	offset := scaled(pointOf(p)-corner, 1/side)
	cell = image.Pt(int(math.Floor(real(offset))), int(math.Floor(imag(offset))))
	return cell, cell.In(image.Rect(0, 0, c.across(), c.across()))
}

// Tapped implements fyne.Tappable.
func (c *cells) Tapped(e *fyne.PointEvent) {
	if cell, inside := c.at(e.Position); inside {
		c.onTap(cell)
		c.onHover(cell, true)
	}
}

func (c *cells) hover(cell image.Point, inside bool) {
	if cell != c.hovered || inside != c.hovering {
		c.hovered, c.hovering = cell, inside
		c.onHover(cell, inside)
		c.Refresh()
	}
}

// MouseIn implements desktop.Hoverable.
func (c *cells) MouseIn(e *desktop.MouseEvent) { c.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (c *cells) MouseMoved(e *desktop.MouseEvent) { c.hover(c.at(e.Position)) }

// MouseOut implements desktop.Hoverable.
func (c *cells) MouseOut() { c.hover(image.Point{}, false) }

// FocusGained implements fyne.Focusable. The keyboard moves the same mark as the pointer.
func (c *cells) FocusGained() { c.hover(c.home, true) }

// FocusLost implements fyne.Focusable.
func (c *cells) FocusLost() { c.MouseOut() }

// TypedRune implements fyne.Focusable.
func (c *cells) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (c *cells) TypedKey(e *fyne.KeyEvent) {
	step, arrow := map[fyne.KeyName]image.Point{fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: c.up}, fyne.KeyDown: {Y: -c.up}}[e.Name]
	switch {
	case e.Name == fyne.KeyEscape:
		leave()
	case !c.hovering || !c.holds(c.hovered):
		c.FocusGained()
	case arrow && c.holds(c.hovered.Add(step)):
		c.hover(c.hovered.Add(step), true)
	case e.Name == fyne.KeySpace:
		c.onTap(c.hovered)
		c.onHover(c.hovered, true)
	}
}
