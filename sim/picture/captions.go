package picture

import (
	"cmp"
	"image"
	"strings"

	"truce/internal/count"
	"truce/internal/figure"
	"truce/internal/palette"
	"truce/internal/text"
	"truce/sim/grid"
)

// captions is the title, axes and legend around an exported board. The board's top left pixel is
// (0, 0), and the bounds grow outward from there as captions are added.
type captions struct {
	drawing figure.Drawing
	board   image.Rectangle
	bounds  image.Rectangle // of the whole picture
	em      int             // the size of ordinary text
	font    figure.Font     // for measuring
}

// layOut places the captions around a board of some size in pixels.
func (e Export) layOut(scene Scene, m grid.Mapping, size image.Point) *captions {
	c := &captions{board: image.Rectangle{Max: size}, em: min(max(max(size.X, size.Y)/56, 13), 200)}
	c.bounds = c.board
	c.drawing = figure.Drawing{Background: palette.Paper, Pen: float64(c.lineWidth())}
	if e.Axes {
		c.addAxes(m)
	}
	if e.Legend {
		c.addLegend(scene)
	}
	if text.Tidy(e.Title) != "" {
		c.addTitle(e.Title)
	}
	if c.bounds != c.board {
		c.bounds = c.bounds.Inset(-c.em)
	}
	c.bounds = cmp.Or(e.bounds, c.bounds)
	return c
}

// textWidth returns the room for a caption, which is more than a tiny board's width.
func (c *captions) textWidth() int { return max(c.board.Dx(), 36*c.em) }

func (c *captions) lineWidth() int { return max(1, c.em/14) }

func (c *captions) addLine(r image.Rectangle) {
	c.drawing.Fill(figure.Opaque(figure.Ink), figure.PixelRectangle(r))
	c.bounds = c.bounds.Union(r)
}

// addLabel writes a line of text. place is given its size, and returns its top left corner.
func (c *captions) addLabel(label string, em int, place func(size image.Point) image.Point) {
	size := c.font.Size(label, em)
	corner := place(size)
	c.drawing.Write(label, figure.Pt(float64(corner.X), float64(corner.Y)+float64(size.Y)/2), figure.Leading, float64(em), figure.Ink)
	c.bounds = c.bounds.Union(image.Rectangle{corner, corner.Add(size)})
}

// addTitle centers a title above everything else.
func (c *captions) addTitle(title string) {
	em := c.em * 3 / 2
	c.addLabel(c.font.Shorten(title, em, c.textWidth()), em, func(size image.Point) image.Point {
		return image.Pt((c.board.Dx()-size.X)/2, c.bounds.Min.Y-size.Y-c.em/2)
	})
}

// addAxes draws a border around the board, with coordinates along its bottom and left sides.
func (c *captions) addAxes(m grid.Mapping) {
	width, tickLength := c.lineWidth(), c.em/2
	for _, side := range figure.Sides(c.board.Inset(-width), width) {
		c.addLine(side)
	}
	right, bottom := m.Left+float64(c.board.Dx())*m.Step, m.Top-float64(c.board.Dy())*m.Step
	letters := len(count.Full(int64(max(-m.Left, right)))) + 4 // of the longest label, with some space
	leastStep := max(float64(letters*c.em)*0.7*m.Step, 1)
	for _, x := range figure.Ticks(m.Left, right, leastStep) {
		at := int((x-m.Left)/m.Step) - width/2
		c.addLine(image.Rect(at, c.board.Max.Y, at+width, c.board.Max.Y+tickLength))
		c.addLabel(formatCoordinate(x), c.em, func(size image.Point) image.Point {
			return image.Pt(at-size.X/2, c.board.Max.Y+tickLength)
		})
	}
	for _, y := range figure.Ticks(bottom, m.Top, leastStep) {
		at := int((m.Top-y)/m.Step) - width/2
		c.addLine(image.Rect(-tickLength, at, 0, at+width))
		c.addLabel(formatCoordinate(y), c.em, func(size image.Point) image.Point {
			return image.Pt(-tickLength-c.em/4-size.X, at-size.Y/2)
		})
	}
}

// addLegend lists the players in centered rows below everything else.
func (c *captions) addLegend(scene Scene) {
	legend := figure.NewLegend(float64(c.em), float64(c.textWidth()))
	legend.Font = &c.font
	legend.Indent = float64(c.em * 3 / 2)
	legend.Gap = float64(2 * c.em)
	legend.RowHeight = float64(2 * c.em)
	for i, standing := range scene.Board.Standings() {
		player := scene.Scenario.Players[i]
		legend.Entries = append(legend.Entries, figure.LegendEntry{
			Name:   text.Shorten(player.Name, 30),
			Detail: " (" + text.Shorten(scene.Scenario.PieceName(i), 24) + "): " + count.Full(standing.Pieces),
			Color:  player.Color,
		})
	}
	top := c.bounds.Max.Y + c.em/2
	padding := 2*c.em - c.font.Size("", c.em).Y // by which a row is higher than its text
	size := c.drawing.AddLegend(legend, figure.Pt(float64(c.board.Dx())/2, float64(top)-float64(padding)/2))
	left := (c.board.Dx() - int(size.X)) / 2
	c.bounds = c.bounds.Union(image.Rect(left, top, left+int(size.X), top+int(size.Y)-padding))
}

// formatCoordinate writes a whole number with a true minus sign.
func formatCoordinate(c float64) string { return strings.Replace(count.Full(int64(c)), "-", "−", 1) }
