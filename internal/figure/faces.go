package figure

import (
	"bytes"
	"io"
	"log"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"golang.org/x/image/font/gofont/gomedium"
)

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
	face, _ := f.find(r)
	return face
}

// find returns a font that has a letter, or else Go Medium, which draws a box for it.
func (f *faces) find(r rune) (face *font.Face, found bool) {
	if f.own == nil {
		f.own = font.NewFace(goMedium())
	}
	if _, found := f.own.NominalGlyph(r); found {
		return f.own, true
	}
	if f.system == nil {
		f.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = f.system.UseSystemFonts("") // without them, no letter is found
	}
	f.system.SetScript(language.LookupScript(r))
	face = f.system.ResolveFace(r)
	if face != nil && canDraw(face, r) {
		return face, true
	}
	return f.own, false
}

// canDraw reports whether a font has a letter, and not as colored layers (COLR), which the renderer would leave blank.
func canDraw(face *font.Face, r rune) bool {
	glyph, found := face.NominalGlyph(r)
	_, layered := face.GlyphDataColor(uint16(glyph))
	return found && !layered
}
