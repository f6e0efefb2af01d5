package diagram

import (
	"image"

	"truce/armies"
	"truce/internal/figure"
)

// Painter paints layouts into images. It keeps its buffers and rendered text from one frame to the
// next. It is for one goroutine at a time, and its zero value is ready to use.
type Painter struct{ painter figure.Painter }

// PaintEditor fills dst with a layout as it is edited. The top left pixel of dst must be (0, 0).
func (p *Painter) PaintEditor(dst *image.RGBA, l armies.Layout, v View, m Marks) {
	const tile = 512 // up to this size, the rasterizer uses its much faster fixed-point arithmetic
	d := drawEditor(l, v, dst.Rect.Size(), m)
	for y := 0; y < d.Size.Y; y += tile {
		for x := 0; x < d.Size.X; x += tile {
			p.painter.Paint(dst.SubImage(image.Rect(x, y, x+tile, y+tile)).(*image.RGBA), d)
		}
	}
}

// PaintThumbnail fills a square image with a layout's camps.
func (p *Painter) PaintThumbnail(dst *image.RGBA, l armies.Layout, colors Colors) {
	side := float64(dst.Rect.Dx())
	corner := figure.Pt(float64(dst.Rect.Min.X), float64(dst.Rect.Min.Y))
	b := newBuilder(l, View{corner, side}, dst.Rect.Size(), side/200)
	b.colors = colors.orDefault()
	b.Background = b.colors.Paper
	b.addCamps()
	p.painter.Paint(dst, b.Drawing)
}
