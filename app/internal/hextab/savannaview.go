package hextab

import (
	"fmt"
	"image"
	"math"

	"truce/app/internal/viewer"
	"truce/internal/count"
	"truce/sim/grid"
	"truce/sim/hex"
	"truce/sim/hex/hexpicture"
	"truce/sim/hex/savanna"
)

// savannaView is the savanna as the subject of a camera.
type savannaView struct {
	mode    *savannaMode
	camera  *viewer.Camera
	overlay hexpicture.Overlay
	painter hexpicture.Painter // used only inside the viewport's paint calls

	brush  brush
	stroke *hex.Cell // where the brush is, while it is down

	// The cell under the pointer is read with each picture.
	seenAt *hex.Cell
	seen   savanna.Cell
}

func newSavannaView(w *savannaMode) *savannaView {
	v := &savannaView{mode: w, overlay: hexpicture.Grass}
	v.camera = viewer.NewCamera(w.page, v, nil)
	pan := v.camera.OnPanned
	v.camera.OnPanned = func(right, down float64) {
		if v.stroke == nil {
			pan(right, down)
		}
	}
	v.camera.OnPointed = func(at image.Point, inside bool) {
		v.camera.Point(at, inside)
		v.continueStroke()
	}
	v.camera.OnPressed, v.camera.OnReleased = v.startStroke, func() { v.stroke = nil }
	return v
}

func (v *savannaView) Whole() *grid.Region {
	if f := v.mode.frame; f.Serial != 0 {
		return new(hexpicture.Extent(f.Config.Width, f.Config.Height))
	}
	return nil
}

func (v *savannaView) CellAt(x, y float64) image.Point { return cellAt(x, y) }
func (v *savannaView) CameraMoved()                    { v.mode.storeSoon() }

func (v *savannaView) scene() hexpicture.Scene {
	return hexpicture.Scene{Census: v.mode.frame.Record.Census, Overlay: v.overlay, Density: v.camera.Density()}
}

func (v *savannaView) Paint(view grid.View) {
	if !v.mode.tab.showing(inSavanna) {
		return
	}
	scene := v.scene()
	scene.Pointer, scene.Brush = pointed(v.camera), v.radius()
	v.camera.Paint(func(dst *image.RGBA) {
		var seen savanna.Cell
		v.mode.runner.View(func(w *savanna.State) {
			scene.Savanna = w
			if scene.Pointer != nil && w.Holds(*scene.Pointer) {
				seen = w.At(*scene.Pointer)
			} else {
				scene.Pointer = nil
			}
			v.painter.PaintScene(dst, view.Mapping(dst.Rect.Size()), scene)
		})
		v.mode.page.Tasks.Post(func() {
			v.seenAt, v.seen = scene.Pointer, seen
			v.camera.Describe()
		})
	})
}

func (v *savannaView) Describe(_, _ float64) (heading string, lines []string) {
	if v.seenAt == nil || v.stroke != nil {
		return "", nil
	}
	at, c := *v.seenAt, v.seen
	switch c.Kind() {
	case savanna.Water:
		lines = append(lines, "Water")
	case savanna.Zebra, savanna.Lion:
		lines = append(lines, fmt.Sprintf("A %s with energy %d of %d", c.Kind(), c.Energy(), savanna.MaxEnergy))
		if c.Acted() {
			lines = append(lines, "It has had its turn in this tick")
		}
		if c.Collided() {
			lines = append(lines, "Another stepped here at the same time, and vanished")
		}
		fallthrough
	default:
		lines = append(lines, fmt.Sprintf("Grass %d of %d", c.Grass(), savanna.MaxGrass))
	}
	heading = fmt.Sprintf("Column %s, row %s: color %d", count.Full(int64(at.Col)), count.Full(int64(at.Row)), hex.Seven().Color(at))
	return heading, append(lines, fmt.Sprintf("Scent of zebras %d, of lions %d", c.ZebraScent(), c.LionScent()))
}

func (v *savannaView) setOverlay(o hexpicture.Overlay) {
	// From afar, the colors would only blur to gray.
	v.overlay = o
	if o == hexpicture.Coloring && v.camera.View().Scale < 8*v.camera.Density() {
		near := v.camera.View()
		near.Scale = math.Round(24 * v.camera.Density())
		v.camera.Steer(near)
	}
	v.camera.Repaint()
}
