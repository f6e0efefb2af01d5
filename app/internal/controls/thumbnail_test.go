package controls

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestThumbnailShowsItsContentAndReportsTheStar(t *testing.T) {
	red := color.NRGBA{0xff, 0, 0, 0xff}
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 4, 4), color.Palette{red})); err != nil {
		t.Fatal(err)
	}
	hint, stars := "", 0
	thumbnail := NewThumbnail(100, func(h string) { hint = h })
	c := show(t, thumbnail, 110, 140).Canvas()
	thumbnail.Set(ThumbnailContent{PNG: file.Bytes(), Title: "Title", Caption: "Caption", Hint: "Hint", OnStarred: func() { stars++ }})
	if got, shown := c.Capture().At(55, 55), texts(thumbnail); got != red || !slices.Equal(shown, []string{"Title", "Caption"}) {
		t.Errorf("it shows the color %v and %q", got, shown)
	}

	picture, star := fyne.NewPos(55, 55), fyne.NewPos(96, 125)
	test.MoveMouse(c, picture)
	test.TapCanvas(c, picture)
	test.TapCanvas(c, star)
	if hint != "Hint" || stars != 1 {
		t.Errorf("hint %q, starred %d times", hint, stars)
	}

	thumbnail.Set(ThumbnailContent{PNG: []byte("damaged")})
	if c.Capture().At(55, 55) == red {
		t.Error("a damaged PNG shows the previous picture")
	}
}
