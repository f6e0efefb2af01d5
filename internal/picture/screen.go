package picture

import (
	"image"
	"image/draw"
	"maps"
	"slices"

	"truce/internal/board"
)

// Screen paints frame after frame. It keeps the pages that no move can change, so panning costs
// only what comes into view, and growth only the rim. It is for one goroutine at a time, and its
// zero value is ready to use.
type Screen struct {
	drawers drawers
	marker  marker
	scene   Scene
	scale   float64
	settled map[image.Point]*image.RGBA // by top left pixel
}

// Paint fills dst with a view of a scene.
func (s *Screen) Paint(dst *image.RGBA, scene Scene, v View, marks Marks) {
	if s.settled == nil || v.Scale != s.scale || !scene.Board.SameRun(s.scene.Board) || !slices.Equal(scene.colors(), s.scene.colors()) {
		s.settled = map[image.Point]*image.RGBA{}
	}
	s.scene, s.scale = scene, v.Scale
	shown := v.pixels(dst.Rect.Size())
	dst = moved(dst, shown.Min.Sub(dst.Rect.Min))
	maps.DeleteFunc(s.settled, func(_ image.Point, page *image.RGBA) bool { return !page.Rect.Overlaps(shown) })

	// The lattice starts half a cell off center, so the last settled ring is left out.
	reach := max(0, int(float64(scene.Board.SettledRings()-1)*v.Scale))
	unchanging := image.Rect(-reach, -reach, reach, reach)
	const side = board.PageSide
	var missing, kept []*image.RGBA
	for y := shown.Min.Y &^ (side - 1); y < shown.Max.Y; y += side {
		for x := shown.Min.X &^ (side - 1); x < shown.Max.X; x += side {
			r := image.Rect(x, y, x+side, y+side)
			if !r.In(unchanging) {
				missing = append(missing, within(dst, r))
				continue
			}
			if s.settled[r.Min] == nil {
				s.settled[r.Min] = image.NewRGBA(r)
				missing = append(missing, s.settled[r.Min])
			}
			kept = append(kept, s.settled[r.Min])
		}
	}
	m := board.Lattice(1 / v.Scale)
	s.drawers.draw(missing, scene, m)
	for _, page := range kept {
		draw.Draw(dst, page.Rect, page, page.Rect.Min, draw.Src)
	}
	s.marker.draw(dst, scene, m, marks)
}
