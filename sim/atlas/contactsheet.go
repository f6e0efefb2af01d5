package atlas

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"

	"truce/internal/figure"
	"truce/internal/palette"
	"truce/internal/parallel"
	"truce/internal/pngfile"
	"truce/sim/picture"
)

// The measures of a contact sheet, in pixels.
const sheetGap, sheetEm, diagramHeight = 12, 11, 38

// maxThumbnails is how many entries a contact sheet shows.
const maxThumbnails = 4096

// WriteContactSheet streams a PNG with the thumbnails of the first 4,096 entries in a grid, each
// with its pieces and threats. thumbnail returns each one's PNG, on any goroutine.
// progress is told what share is done, unless it is nil.
func WriteContactSheet(ctx context.Context, w io.Writer, entries []Entry, thumbnail func(Entry) []byte, progress func(done float64)) error {
	const cellWidth, rowHeight = ThumbnailSide + sheetGap, ThumbnailSide + diagramHeight + 4*sheetEm
	entries = entries[:min(len(entries), maxThumbnails)]
	columns := max(int(math.Ceil(math.Sqrt(float64(len(entries))))), 1)
	size := image.Pt(columns*cellWidth+sheetGap, (len(entries)+columns-1)/columns*rowHeight+sheetGap)
	row := image.NewRGBA(image.Rect(0, 0, size.X, rowHeight))
	painters := make([]tilePainter, parallel.Workers())
	return pngfile.Stream(ctx, w, pngfile.Header{Size: size, Fast: true}, func(out *pngfile.Writer, y int) error {
		if y%rowHeight != 0 {
			return out.WriteRGBA(row, y%rowHeight)
		}
		first := min(y/rowHeight*columns, len(entries))
		painters[0].painter.Paint(row, &figure.Drawing{Background: palette.Paper})
		errs := make([]error, min(columns, len(entries)-first))
		parallel.Each(len(painters), len(errs), func(worker, i int) {
			e, left := entries[first+i], sheetGap+i*cellWidth
			img, err := png.Decode(bytes.NewReader(thumbnail(e)))
			if err != nil {
				errs[i] = fmt.Errorf("%s: %w", e.file(".png"), err)
				return
			}
			painters[worker].paint(row.SubImage(image.Rect(left, 0, left+cellWidth, rowHeight)).(*image.RGBA), left, e, img)
		})
		return cmp.Or(cmp.Or(errs...), out.WriteRGBA(row, 0))
	}, progress)
}

type tilePainter struct {
	painter figure.Painter
	font    figure.Font
}

// paint draws an entry's thumbnail, its name, any remark, and the diagrams of its rules.
func (t *tilePainter) paint(row *image.RGBA, left int, e Entry, thumbnail image.Image) {
	corner := image.Pt(left, sheetGap+(ThumbnailSide-thumbnail.Bounds().Dy())/2)
	draw.Draw(row, thumbnail.Bounds().Add(corner), thumbnail, image.Point{}, draw.Src)

	var d figure.Drawing
	remark, at := e.remark(), figure.Pt(float64(left), sheetGap+ThumbnailSide+sheetEm)
	room := ThumbnailSide - t.font.Size(remark, sheetEm).X - sheetEm/2
	name := fmt.Sprintf("#%d: %s", e.Number, figure.Isolate(e.Scenario.Name))
	d.Write(t.font.Shorten(name, sheetEm, room), at, figure.Leading, sheetEm, figure.Ink)
	d.Write(remark, at.Add(figure.Point{X: ThumbnailSide}), figure.Trailing, sheetEm, figure.FaintInk)
	t.painter.Paint(row, &d)

	rules := picture.RulesDiagram(e.Scenario, image.Pt(ThumbnailSide, diagramHeight), palette.Paper)
	draw.Draw(row, rules.Rect.Add(image.Pt(left, sheetGap+ThumbnailSide+2*sheetEm)), rules, image.Point{}, draw.Over)
}
