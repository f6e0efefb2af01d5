package hexpicture

import (
	"image/color"
	"strconv"

	"truce/internal/palette"
	"truce/sim/hex"
	"truce/sim/hex/savanna"
)

// detailsFrom is the size of a cell, in points, from which it has a letter and an arrow.
const detailsFrom = 16

// closeUp is a scene whose cells are large enough to draw as hexagons.
type closeUp struct {
	Scene
	cells  savanna.Patch
	config savanna.Config
	now    savanna.Moment
}

func (s closeUp) paint(c canvas) {
	ground, coloring := newGroundColors(s.Overlay), s.config.Coloring()
	asDiscs := c.cellPoints() >= outlinesFrom // smaller animals fill their cells
	nextColor := s.config.PhaseColors(s.now.Tick())[s.now.Phase()]
	c.fillCells(s.background(), faded(nightColor, 0x70), func(at hex.Cell) (color.RGBA, bool) {
		if !s.cells.Holds(at) {
			return color.RGBA{}, false
		}
		switch cell := s.cells.At(at); {
		case cell.Kind() == savanna.Water || cell.Kind() != savanna.Nobody && !asDiscs:
			return CellColor(cell), true
		case s.Overlay != Coloring:
			return ground.ramp[ground.level(cell)], true
		case coloring.Color(at) == nextColor:
			return PhaseColor(nextColor), true
		}
		return waitingColor(coloring.Color(at)), true
	})
	if !asDiscs {
		return
	}
	s.eachCell(c, s.drawContents)
	if c.cellPoints() >= detailsFrom {
		s.eachCell(c, s.drawSteps)
	}
}

func (s closeUp) eachCell(c canvas, draw func(canvas, hex.Cell)) {
	bounds := c.visibleCells()
	for row := bounds.Min.Y; row < bounds.Max.Y; row++ {
		for col := bounds.Min.X; col < bounds.Max.X; col++ {
			if at := (hex.Cell{Col: col, Row: row}); s.cells.Holds(at) {
				draw(c, at)
			}
		}
	}
}

// animalRadius grows with its energy.
func animalRadius(c canvas, cell savanna.Cell) float64 {
	return c.scale * (0.24 + 0.12*float64(cell.Energy())/savanna.MaxEnergy)
}

// drawContents draws an animal as a disc, which is dim once it has acted. With the Coloring overlay,
// an empty cell shows the number of its color.
func (s closeUp) drawContents(c canvas, at hex.Cell) {
	cell, middle, detailed := s.cells.At(at), c.pixelOf(at), c.cellPoints() >= detailsFrom
	kind := cell.Kind()
	if kind == savanna.Nobody && s.Overlay == Coloring && detailed {
		c.label(strconv.Itoa(s.config.Coloring().Color(at)), middle, 0.4, outlineColor)
	}
	if kind != savanna.Zebra && kind != savanna.Lion {
		return
	}
	ink, radius := CellColor(cell.With(kind, 0)), animalRadius(c, cell)
	if cell.Acted() {
		ink = palette.Mix(ink, nightColor, 0.3)
	}
	c.Disc(middle, radius+c.lineWidth/2, outlineColor)
	c.Disc(middle, radius-c.lineWidth/2, ink)
	if detailed {
		c.label([]string{savanna.Zebra: "Z", savanna.Lion: "L"}[kind], middle, 0.38, outlineColor)
	}
	if cell.Collided() {
		c.Ring(middle, 0.44*c.scale, max(2*c.lineWidth, c.scale/10), collisionColor)
	}
}

// drawSteps draws an arrow from where an animal came, and from where those came that it overwrote.
// In the middle of a tick, it shows only the steps of that tick.
func (s closeUp) drawSteps(c canvas, at hex.Cell) {
	cell := s.cells.At(at)
	if s.now.Phase() > 0 && !cell.Acted() {
		return
	}
	for _, origin := range s.cells.SteppedFrom(at) {
		tail, tip := c.pixelOf(origin), c.pixelOf(at)
		along := tip.Sub(tail).Times(1 / c.scale)
		if s.cells.Holds(origin) && s.cells.At(origin).Kind() != savanna.Nobody {
			tail = tail.Add(along.Times(animalRadius(c, s.cells.At(origin))))
		} else {
			tail = tail.Add(along.Times(0.2 * c.scale))
		}
		c.arrow(tail, tip.Sub(along.Times(animalRadius(c, cell)+c.lineWidth)), CellColor(cell))
	}
}
