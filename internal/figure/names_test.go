package figure

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
)

func TestANameDoesNotReorderWhatFollowsIt(t *testing.T) {
	const detail = "(knight): 500"
	var f Font
	glyphs := func(line string) (ids []font.GID) {
		runs, _ := f.shape(line, 20)
		for _, run := range runs {
			for _, g := range run.Glyphs {
				ids = append(ids, g.GlyphID)
			}
		}
		return ids
	}
	for _, name := range []string{"الفارس الأسود", "שלום (1) abc", "abc \u202e"} {
		if !slices.Equal(glyphs(Isolate(name)+detail), slices.Concat(glyphs(name), glyphs(detail))) {
			t.Errorf("the line of %q does not end in its count", name)
		}
	}
}

func TestALetterThatNoFontHasIsABoxAndIsReported(t *testing.T) {
	const private = "\U000F0001"
	if warning := FontWarning("Zoë – 7/48", "a\tb\u200d\ufe0f"); warning != "" {
		t.Errorf("ordinary text gives %q", warning)
	}
	if warning := FontWarning("x"+private, private); strings.Count(warning, private) != 1 {
		t.Errorf("the warning is %q", warning)
	}
	if mask := new(Font).Set(private, 20).mask; bytes.Count(mask.Pix, []byte{0}) == len(mask.Pix) {
		t.Error("the letter is blank")
	}
}

func TestTheEstimatedWidthHoldsWideLetters(t *testing.T) {
	for _, s := range []string{strings.Repeat("W", 30), "MMM@mw%", "ODD QUEENS", "Black: 7/48"} {
		if real := new(Font).Size(s, 100).X; 100*WidthInEms(s) < float64(real) {
			t.Errorf("%q is %d hundredths of an em wide, and is estimated at %.2f", s, real, WidthInEms(s))
		}
	}
}
