package hextab

import (
	"image"

	"fyne.io/fyne/v2"

	"truce/app/internal/shell"
	"truce/sim/hex"
	"truce/sim/hex/hexpicture"
	"truce/sim/hex/savanna"
)

// brush is what a drag does, as an index of brushOptions.
type brush int

const (
	panning brush = iota
	zebraBrush
	lionBrush
	waterBrush
	grassBrush
	eraser
)

// The radius of the brush on the screen, in points.
const defaultBrush, largestBrush = 10, 60

var brushOptions = []shell.Option{
	panning:    {Label: "Pan", Hint: "Drag to move the view", Key: fyne.Key1},
	zebraBrush: {Label: "Zebras", Hint: "Drag to add zebras", Key: fyne.Key2},
	lionBrush:  {Label: "Lions", Hint: "Drag to add lions", Key: fyne.Key3},
	waterBrush: {Label: "Water", Hint: "Drag to flood the land", Key: fyne.Key4},
	grassBrush: {Label: "Grass", Hint: "Drag to clear animals and water, and leave tall grass", Key: fyne.Key5},
	eraser:     {Label: "Erase", Hint: "Drag to remove animals and water", Key: fyne.Key0},
}

func (v *savannaView) setBrush(b brush, points int) {
	v.brush, v.brushPoints = b, points
	v.camera.Repaint()
}

// radius returns the brush's in cells. It has one size on the screen, down to a single cell.
func (v *savannaView) radius() int {
	const mostCells = 200
	if v.brush == panning {
		return 0
	}
	return min(int(float64(v.brushPoints)/v.camera.PointsPerCell()), mostCells)
}

func (v *savannaView) startStroke(at image.Point, twice bool) {
	if v.brush == panning || !v.camera.Ready() {
		v.camera.Press(at, twice)
		return
	}
	v.camera.Point(at, true)
	v.mode.startPainting()
	v.stroke = v.pointed()
	v.continueStroke()
}

func (v *savannaView) continueStroke() {
	to := v.pointed()
	if v.stroke == nil || to == nil {
		return
	}
	from, b, radius := *v.stroke, v.brush, v.radius()
	v.stroke = to
	v.mode.runner.Edit(func(w *savanna.State) { b.drag(w, from, *to, radius) })
	v.mode.storeEdit()
}

// drag paints the cells near a line.
func (b brush) drag(w *savanna.State, from, to hex.Cell, radius int) {
	x, y := hexpicture.Center(from)
	toX, toY := hexpicture.Center(to)
	for i, stamps := 0, from.Distance(to)/max(radius/2, 1); i <= stamps; i++ {
		share := float64(i) / float64(max(stamps, 1))
		middle := hexpicture.CellAt(x+share*(toX-x), y+share*(toY-y))
		for _, at := range append(middle.Within(radius), middle) {
			if w.Holds(at) {
				w.Set(at, b.paint(w.At(at), at, radius))
			}
		}
	}
}

func (b brush) paint(c savanna.Cell, at hex.Cell, radius int) savanna.Cell {
	const energy = 128
	// Animals that are packed tight cannot move, so a wide brush scatters them.
	skipped := radius > 0 && (c.Kind() == savanna.Water || savanna.Scramble(uint32(at.Row<<16+at.Col))%4 != 0)
	switch {
	case b == waterBrush:
		return c.With(savanna.Water, 0).WithGrass(0)
	case b == grassBrush:
		return c.With(savanna.Nobody, 0).WithGrass(savanna.MaxGrass)
	case b == eraser:
		return c.With(savanna.Nobody, 0)
	case skipped:
		return c
	case b == zebraBrush:
		return c.With(savanna.Zebra, energy)
	}
	return c.With(savanna.Lion, energy)
}
