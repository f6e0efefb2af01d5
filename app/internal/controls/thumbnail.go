package controls

import (
	"bytes"
	"image/color"
	"image/png"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/internal/figure"
	"truce/internal/sketch"
	"truce/internal/text"
)

// ThumbnailContent is what a thumbnail shows.
type ThumbnailContent struct {
	PNG                  []byte // never changed
	Title, Caption, Hint string
	Starred              bool
	OnStarred            func()
}

// Thumbnail is a small picture with two lines of text and a star. Clicks beside the star go to the
// list that holds it.
type Thumbnail struct {
	widget.BaseWidget
	content        ThumbnailContent
	side           float32
	onHint         func(string)
	image          *canvas.Image
	title, caption *canvas.Text
	star           *sketch.Button
}

// NewThumbnail returns a blank thumbnail, which passes its hint to onHint while the pointer is on it.
func NewThumbnail(side float32, onHint func(string)) *Thumbnail {
	t := &Thumbnail{side: side, onHint: onHint, image: &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest}}
	t.title, t.caption = &canvas.Text{TextSize: 12}, &canvas.Text{TextSize: 11}
	t.star = sketch.NewButton(fyne.NewSquareSize(26), t.drawStar, func() { t.content.OnStarred() })
	t.ExtendBaseWidget(t)
	return t
}

// Set changes what is shown. It redraws only the parts that differ.
func (t *Thumbnail) Set(e ThumbnailContent) {
	old := t.content
	t.content = e
	if !bytes.Equal(e.PNG, old.PNG) {
		t.image.Image, _ = png.Decode(bytes.NewReader(e.PNG)) // one that is unreadable stays blank
		t.image.Refresh()
	}
	show := func(line *canvas.Text, words string, ink color.Color) {
		if words != line.Text || ink != line.Color {
			line.Text, line.Color = words, ink
			line.Refresh()
		}
	}
	show(t.title, text.Shorten(e.Title, 26), theme.Color(theme.ColorNameForeground))
	show(t.caption, text.Shorten(e.Caption, 20), theme.Color(theme.ColorNamePlaceHolder))
	if e.Starred != old.Starred {
		t.star.Refresh()
	}
}

func (t *Thumbnail) drawStar(s *sketch.Sketch) {
	ink := sketch.Faded(theme.ColorNameForeground, 0x38)
	if t.content.Starred {
		ink = color.RGBA{0xf2, 0xa9, 0x00, 0xff}
	}
	var corners figure.Polygon
	for i := range 10 {
		corners = append(corners, s.Center().Add(sketch.Polar(10-5.8*float64(i%2), math.Pi*(float64(i)/5-0.5))))
	}
	s.Fill(ink, corners)
}

// MinSize implements fyne.CanvasObject.
func (t *Thumbnail) MinSize() fyne.Size { return fyne.NewSize(t.side+10, t.side+40) }

// CreateRenderer implements fyne.Widget.
func (t *Thumbnail) CreateRenderer() fyne.WidgetRenderer {
	t.image.Move(fyne.NewPos(5, 4))
	t.image.Resize(fyne.NewSquareSize(t.side))
	t.title.Move(fyne.NewPos(5, t.side+5))
	t.caption.Move(fyne.NewPos(5, t.side+22))
	t.star.Move(fyne.NewPos(t.side-17, t.side+12))
	t.star.Resize(t.star.Minimum)
	return widget.NewSimpleRenderer(container.NewWithoutLayout(t.image, t.title, t.caption, t.star))
}

// MouseIn implements desktop.Hoverable.
func (t *Thumbnail) MouseIn(*desktop.MouseEvent) { t.onHint(t.content.Hint) }

// MouseMoved implements desktop.Hoverable.
func (t *Thumbnail) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (t *Thumbnail) MouseOut() { t.onHint("") }

// Cursor implements desktop.Cursorable.
func (t *Thumbnail) Cursor() desktop.Cursor { return desktop.PointerCursor }
