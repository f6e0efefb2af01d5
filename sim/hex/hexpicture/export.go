package hexpicture

import (
	"cmp"
	"context"
	"image"
	"io"

	"truce/internal/pngfile"
	"truce/internal/savefile"
	"truce/sim/grid"
)

// Export is a picture to be written.
type Export struct {
	Size     image.Point
	paint    func(*Painter, *image.RGBA)
	bookmark []byte
}

// Export plans a picture of a region, or of the whole savanna if that is nil. side is its longer side
// in pixels, or 0 for the whole savanna at one pixel per cell.
func (s Scene) Export(view *grid.Region, side int) Export {
	w := s.Savanna
	bookmark := w.Bookmark(view)
	if side == 0 {
		return Export{image.Pt(w.Width(), w.Height()), func(p *Painter, dst *image.RGBA) {
			s.paintOverview(p.newCanvas(dst, grid.Mapping{Step: 1}, 1), overview{across: 1, down: 1})
		}, bookmark.TOML()}
	}
	m, size := grid.Frame(*cmp.Or(view, new(Extent(w.Width(), w.Height()))), side)
	return Export{size, func(p *Painter, dst *image.RGBA) { p.PaintScene(dst, m, s) }, bookmark.TOML()}
}

// WritePNG streams the picture. progress is told what share is done, unless it is nil.
func (e Export) WritePNG(ctx context.Context, w io.Writer, progress func(done float64)) error {
	header := pngfile.Header{Size: e.Size}
	if e.bookmark != nil {
		header = savefile.PNGHeader(e.Size, e.bookmark)
	}
	var painter Painter
	rows := pngfile.Strips(image.Rectangle{Max: e.Size}, func(strip *image.RGBA) { e.paint(&painter, strip) })
	return pngfile.Stream(ctx, w, header, rows, progress)
}
