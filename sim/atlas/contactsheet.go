package atlas

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"

	"truce/internal/figure"
	"truce/internal/palette"
	"truce/internal/pngfile"
	"truce/internal/text"
)

// maxThumbnails is how many entries a contact sheet shows.
const maxThumbnails = 4096

// WriteContactSheet streams a PNG with the thumbnails of the first 4,096 entries in a grid. thumbnail
// returns each one's PNG. progress is told what share is done, unless it is nil.
func WriteContactSheet(ctx context.Context, w io.Writer, entries []Entry, thumbnail func(Entry) []byte, progress func(done float64)) error {
	const gap, em, cellWidth, rowHeight = 12, 11, ThumbnailSide + 12, ThumbnailSide + 44
	entries = entries[:min(len(entries), maxThumbnails)]
	columns := max(int(math.Ceil(math.Sqrt(float64(len(entries))))), 1)
	size := image.Pt(columns*cellWidth+gap, (len(entries)+columns-1)/columns*rowHeight+gap)
	row := image.NewRGBA(image.Rect(0, 0, size.X, rowHeight))
	var painter figure.Painter
	return pngfile.Stream(ctx, w, pngfile.Header{Size: size}, func(out *pngfile.Writer, y int) error {
		if y%rowHeight != 0 {
			return out.WriteRGBA(row, y%rowHeight)
		}
		first := min(y/rowHeight*columns, len(entries))
		painter.Paint(row, &figure.Drawing{Background: palette.Paper})
		for i, e := range entries[first:min(first+columns, len(entries))] {
			img, err := png.Decode(bytes.NewReader(thumbnail(e)))
			if err != nil {
				return fmt.Errorf("%s: %w", e.file(".png"), err)
			}
			left := gap + i*cellWidth
			draw.Draw(row, img.Bounds().Add(image.Pt(left, gap+(ThumbnailSide-img.Bounds().Dy())/2)), img, image.Point{}, draw.Src)
			var d figure.Drawing
			d.Write(text.Shorten(fmt.Sprintf("#%d: %s", e.Number, e.Scenario.Name), 28), figure.Pt(float64(left), gap+ThumbnailSide+em), figure.Leading, em, figure.Ink)
			d.Write(text.Shorten(e.Caption(), 24), figure.Pt(float64(left), gap+ThumbnailSide+2.2*em), figure.Leading, em, figure.FaintInk)
			painter.Paint(row, &d)
		}
		return out.WriteRGBA(row, 0)
	}, progress)
}
