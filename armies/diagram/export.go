package diagram

import (
	"context"
	"fmt"
	"image"
	"io"
	"math"

	"truce/armies"
	"truce/armies/exact"
	"truce/internal/figure"
	"truce/internal/savefile"
	"truce/internal/text"
)

// The width of an exported picture, in pixels.
const (
	minSize     = 200
	DefaultSize = 1600
	MaxSize     = 16384
)

// Export says what an exported picture shows.
type Export struct {
	Size        int  // its width
	Plain       bool // only the square, without title, legend and credit
	AttackLines []int
}

// CheckSize refuses a width that is out of range.
func CheckSize(size int64) error {
	if size < minSize || size > MaxSize {
		return fmt.Errorf("the width must be from %d to %d pixels", minSize, MaxSize)
	}
	return nil
}

func (e Export) draw(l armies.Layout, report armies.Report) *figure.Drawing {
	width := float64(e.Size)
	em := width / 48
	v := View{Side: width}
	if !e.Plain {
		v = View{figure.Pt(math.Round(2*em), math.Round(5.6*em)), width - 2*math.Round(2*em)}
	}
	f := newBuilder(l, v, image.Pt(e.Size, e.Size), width/800)
	f.addBands(e.AttackLines)
	f.addCamps()
	f.addInitials(1.3 * em)
	if !e.Plain {
		f.addFrame()
		f.addCaptions(report, em)
	}
	return f.Drawing
}

func (f builder) addCaptions(report armies.Report, em float64) {
	width, middle := f.view.Side, float64(f.Size.X)/2
	caption := func(s string, y, size float64) {
		s = text.Shorten(text.Tidy(s), 160)
		f.Write(s, figure.Pt(middle, y), figure.Centered, min(size, width/figure.WidthInEms(s)), figure.Ink)
	}
	verdict := "Peaceful. "
	if !report.Peaceful {
		verdict = "At war: the hatched parts are attacked. "
	}
	caption(f.layout.Title(), 2*em, 1.5*em)
	caption(verdict+"Score "+exact.FormatShort(report.Score), 4*em, em)

	var entries []string
	widest := 0.0
	for i, army := range f.layout.Armies {
		entries = append(entries, army.Name+": "+exact.FormatShort(report.Armies[i].SafeArea))
		widest = max(widest, figure.WidthInEms(entries[i]))
	}
	size := min(0.9*em, width/(widest+3))
	columns := min(max(int(width/size/(widest+3)), 1), len(entries))
	rows := (len(entries) + columns - 1) / columns
	columns = (len(entries) + rows - 1) / rows
	pitch := (widest + 3) * size
	y := f.view.Corner.Y + width + 1.8*em
	for i, entry := range entries {
		at := figure.Pt(middle+pitch*(float64(i%columns)-float64(columns)/2)+size, y+1.6*em*float64(i/columns))
		swatch := figure.Rectangle(at.Sub(figure.Point{Y: size / 2}), figure.Pt(size, size))
		f.Fill(figure.Opaque(f.layout.Armies[i].Color), swatch)
		f.Outline(figure.Opaque(figure.Ink), 1, swatch)
		f.Write(entry, at.Add(figure.Point{X: 1.5 * size}), figure.Leading, size, figure.Ink)
	}
	if y += 1.6 * em * float64(rows); text.Tidy(f.layout.Credit) != "" {
		caption(f.layout.Credit, y+0.2*em, 0.75*em)
		y += 1.6 * em
	}
	f.Size.Y = int(y + 0.2*em)
}

// WritePNG streams the picture, with the layout in it. progress is told what share is done.
func (e Export) WritePNG(ctx context.Context, w io.Writer, l armies.Layout, report armies.Report, progress func(done float64)) error {
	d := e.draw(l, report)
	return d.WritePNG(ctx, w, savefile.PNGHeader(d.Size, l.Bookmark()), progress)
}

// SVG returns the picture as an SVG file.
func (e Export) SVG(l armies.Layout, report armies.Report) []byte {
	return e.draw(l, report).SVG(l.Title())
}
