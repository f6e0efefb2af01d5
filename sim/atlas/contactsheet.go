package atlas

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"
	"strconv"
	"strings"

	"truce/internal/figure"
	"truce/internal/palette"
	"truce/internal/pngfile"
	"truce/internal/text"
	"truce/sim/edit"
)

// WriteCSV writes a row for each entry, which depends on no other entry.
func WriteCSV(w io.Writer, entries []Entry) error {
	rows := [][]string{{"number", "file", "players", "pieces", "threats", "moves", "order", "density", "balance", "separation", "board"}}
	for _, e := range entries {
		var pieces []string
		for i := range e.Scenario.Players {
			pieces = append(pieces, e.Scenario.PieceName(i))
		}
		row := []string{
			strconv.Itoa(e.Number), e.file(".toml"), text.ForSpreadsheet(strings.Join(e.Scenario.Names(), "; ")), strings.Join(pieces, "; "),
			text.ForSpreadsheet(formatThreats(e.Scenario)), fmt.Sprint(e.Moves),
		}
		for _, quality := range []float64{e.Order, e.Density, e.Balance, e.Separation} {
			row = append(row, strconv.FormatFloat(quality, 'f', 4, 64))
		}
		rows = append(rows, append(row, e.BoardHash))
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// Caption tells of an entry's threats, and of the boards that it stands for.
func (e Entry) Caption() string {
	start, threats := "", formatThreats(e.Scenario)
	if pattern, ok := edit.PatternOf(e.Scenario); ok {
		start, threats = "Threats: ", strings.ToLower(pattern.Name)
	}
	if e.Duplicates > 0 {
		start = fmt.Sprintf("+%d alike · ", e.Duplicates)
	}
	return start + threats
}

// maxThumbnails is how many entries a contact sheet shows.
const maxThumbnails = 4096

// WriteContactSheet streams a contact sheet of the first entries. thumbnail returns each one's PNG.
func WriteContactSheet(ctx context.Context, w io.Writer, entries []Entry, thumbnail func(Entry) []byte, progress func(done float64)) error {
	const gap, em, pitchX, pitchY = 12, 11, ThumbnailSide + 12, ThumbnailSide + 44
	entries = entries[:min(len(entries), maxThumbnails)]
	across := max(int(math.Ceil(math.Sqrt(float64(len(entries))))), 1)
	size := image.Pt(across*pitchX+gap, (len(entries)+across-1)/across*pitchY+gap)
	shelf := image.NewRGBA(image.Rect(0, 0, size.X, pitchY))
	var painter figure.Painter
	return pngfile.Stream(ctx, w, pngfile.Header{Size: size}, func(out *pngfile.Writer, y int) error {
		if y%pitchY != 0 {
			return out.WriteRGBA(shelf, y%pitchY)
		}
		first := min(y/pitchY*across, len(entries))
		painter.Paint(shelf, &figure.Drawing{Background: palette.Paper})
		for i, e := range entries[first:min(first+across, len(entries))] {
			img, err := png.Decode(bytes.NewReader(thumbnail(e)))
			if err != nil {
				return fmt.Errorf("%s: %w", e.file(".png"), err)
			}
			left := gap + i*pitchX
			draw.Draw(shelf, img.Bounds().Add(image.Pt(left, gap+(ThumbnailSide-img.Bounds().Dy())/2)), img, image.Point{}, draw.Src)
			var d figure.Drawing
			d.Write(text.Shorten(fmt.Sprintf("#%d: %s", e.Number, e.Scenario.Name), 28), figure.Pt(float64(left), gap+ThumbnailSide+em), figure.Leading, em, figure.Ink)
			d.Write(text.Shorten(e.Caption(), 24), figure.Pt(float64(left), gap+ThumbnailSide+2.2*em), figure.Leading, em, figure.FaintInk)
			painter.Paint(shelf, &d)
		}
		return out.WriteRGBA(shelf, 0)
	}, progress)
}
