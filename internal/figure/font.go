package figure

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"io"
	"log"
	"math"
	"slices"
	"sync"

	"github.com/go-text/render"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/math/fixed"

	"truce/internal/text"
)

// TextLine is a line of text, ready to be drawn in any color.
type TextLine struct{ mask *image.Alpha }

// Size returns the width and height of the line. Capitals and digits are centered in its height.
func (l TextLine) Size() image.Point { return l.mask.Rect.Size() }

// Draw paints the line with its top left corner at a point.
func (l TextLine) Draw(dst *image.RGBA, at image.Point, c color.Color) {
	draw.DrawMask(dst, l.mask.Rect.Add(at), image.NewUniform(c), image.Point{}, l.mask, image.Point{}, draw.Over)
}

// Font renders lines of text in Go Medium, and uses the system's fonts for letters that it lacks.
// It is for one goroutine at a time, and its zero value is ready to use.
type Font struct {
	faces     faces
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
	lines     map[lineKey]TextLine
}

type lineKey struct {
	text string
	size int
}

// Set renders s at a size in pixels. It keeps recent lines, since every frame asks for the same few.
func (f *Font) Set(s string, size int) TextLine {
	const mostKept = 1000
	line, ok := f.lines[lineKey{s, size}]
	if !ok {
		if f.lines == nil || len(f.lines) == mostKept {
			f.lines = map[lineKey]TextLine{}
		}
		line = f.render(s, size)
		f.lines[lineKey{s, size}] = line
	}
	return line
}

func lineHeight(size int) int { return size * 3 / 2 }

func (f *Font) render(s string, size int) TextLine {
	runs, width := f.shape(s, size)
	baseline, height := size*11/10, lineHeight(size)
	mask := image.NewAlpha(image.Rect(0, 0, width, height))
	pen, x := render.Renderer{FontSize: float32(size), Color: color.Opaque}, 0
	for _, run := range runs {
		x = pen.DrawShapedRunAt(run, mask, x, baseline)
	}
	return TextLine{mask}
}

// Size returns the size that Set would give, without rendering.
func (f *Font) Size(s string, size int) image.Point {
	_, width := f.shape(s, size)
	return image.Pt(width, lineHeight(size))
}

// Shorten cuts s short if at a size it would be wider than width.
func (f *Font) Shorten(s string, size, width int) string {
	for {
		letters, needed := len([]rune(s)), f.Size(s, size).X
		if needed <= width || letters <= 1 {
			return s
		}
		s = text.Shorten(s, max(1, letters*width/needed))
	}
}

// shape returns the glyphs of s from left to right, and their width.
func (f *Font) shape(s string, size int) (runs shaping.Line, width int) {
	letters := []rune(text.Tidy(s))
	if len(letters) == 0 {
		return nil, 0
	}
	for _, input := range f.segmenter.Split(shaping.Input{Text: letters, RunEnd: len(letters), Size: fixed.I(size)}, &f.faces) {
		runs = append(runs, f.shaper.Shape(input))
	}
	f.wrapper.Prepare(shaping.WrapConfig{Direction: runs[0].Direction}, letters, shaping.NewSliceIterator(runs))
	whole, _ := f.wrapper.WrapNextLine(math.MaxInt32 >> 6)
	slices.SortFunc(whole.Line, func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
	for _, run := range whole.Line {
		width += run.Advance.Ceil()
	}
	return whole.Line, width
}

var goMedium = sync.OnceValue(func() *font.Font {
	face, err := font.ParseTTF(bytes.NewReader(gomedium.TTF))
	if err != nil {
		panic(err) // the font is part of the program
	}
	return face.Font
})

// faces chooses the font for each letter.
type faces struct {
	own    *font.Face
	system *fontscan.FontMap // scanned only when first needed, which is slow
}

// ResolveFace implements shaping.Fontmap.
func (f *faces) ResolveFace(r rune) *font.Face {
	if f.own == nil {
		f.own = font.NewFace(goMedium())
	}
	if _, ok := f.own.NominalGlyph(r); ok {
		return f.own
	}
	if f.system == nil {
		f.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = f.system.UseSystemFonts("") // without them, the letter is drawn as a box
	}
	f.system.SetScript(language.LookupScript(r))
	return cmp.Or(f.system.ResolveFace(r), f.own)
}
