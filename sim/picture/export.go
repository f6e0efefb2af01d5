package picture

import (
	"cmp"
	"context"
	"image"
	"io"

	"truce/internal/figure"
	"truce/internal/pngfile"
	"truce/internal/savefile"
	"truce/sim/board"
	"truce/sim/grid"
)

// Export says what an exported picture shows.
type Export struct {
	View    *grid.Region // nil for the whole board
	Size    int          // the longer side of the board in pixels; 0 for one pixel per cell
	Density float64      // as in Marks
	Title   string
	Legend  bool
	Axes    bool

	bounds image.Rectangle // if set, those of the whole picture, so that all frames of an animation match
}

// plan returns how the board's pixels lie over its cells, and how many there are.
func (e Export) plan(b *board.Board) (grid.Mapping, image.Point, error) {
	r := b.Region()
	if e.View != nil {
		r = *e.View
	}
	side := e.Size
	if side == 0 {
		r = r.WholeCells()
		side = int(max(r.Width(), r.Height()))
	}
	m, size := grid.Frame(r, side)
	return m, size, CheckSide(side)
}

// BoardSize returns the size in pixels of the board in the picture, without its captions.
func (e Export) BoardSize(b *board.Board) (image.Point, error) {
	_, size, err := e.plan(b)
	return size, err
}

// WritePNG streams the picture, with a bookmark in it. progress is told what share is done, unless it is nil.
func (e Export) WritePNG(ctx context.Context, w io.Writer, scene Scene, progress func(done float64)) error {
	mapping, size, err := e.plan(scene.Board)
	if err != nil {
		return err
	}
	layout := e.layOut(scene, mapping, size)
	header := savefile.PNGHeader(layout.bounds.Size(), scene.bookmark(e.View))
	var rows pngfile.Rows
	if e.Size == 0 && layout.bounds == layout.board && scene.Board.Shape() == grid.Square {
		header.Palette = scene.cellColors()
		rows = codeRows(scene.Board, mapping, size.X)
	} else {
		rows = pngfile.Strips(layout.bounds, e.painter(scene, mapping, layout))
	}
	err = pngfile.Stream(ctx, w, header, rows, progress)
	return cmp.Or(err, scene.Board.Err())
}

// codeRows writes rows at one pixel per cell, where a cell's code is its index in the palette.
func codeRows(b *board.Board, m grid.Mapping, width int) pngfile.Rows {
	codes := make([]byte, width)
	return func(png *pngfile.Writer, y int) error {
		b.Row(codes, grid.Nearest(m.Left+0.5, m.Top-0.5-float64(y)))
		return png.WriteRow(codes)
	}
}

// cellPainter returns a function that paints any strip of a mapping.
func cellPainter(scene Scene, m grid.Mapping, marks Marks) func(strip *image.RGBA) {
	var drawers drawers
	var marker marker
	return func(strip *image.RGBA) {
		if r := strip.Rect; !r.Empty() {
			var chunks []*image.RGBA
			for x := r.Min.X; x < r.Max.X; x += board.PageSide {
				chunks = append(chunks, subImage(strip, image.Rect(x, r.Min.Y, x+board.PageSide, r.Max.Y)))
			}
			drawers.draw(chunks, scene, m)
			marker.draw(strip, scene, m, marks)
		}
	}
}

// painter returns a function that paints any strip of the picture, captions included.
func (e Export) painter(scene Scene, m grid.Mapping, layout *captions) func(strip *image.RGBA) {
	var painter figure.Painter
	paintCells := cellPainter(scene, m, Marks{Density: e.Density})
	return func(strip *image.RGBA) {
		painter.Paint(strip, &layout.drawing)
		paintCells(subImage(strip, layout.board))
	}
}
