package controls

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/internal/figure"
	"truce/internal/sketch"
)

// The parts of a tile, from the top: the picture, the diagram if there is one, and two lines of text.
const (
	pictureSide   = 160
	diagramHeight = 40
	tileMargin    = 6
	tileWidth     = pictureSide + 2*tileMargin
	lineHeight    = 17
	starSide      = 26
)

func tileHeight(item GalleryItem) float32 {
	height := float32(pictureSide + 2*lineHeight + 2*tileMargin + 4)
	if item.Diagram != nil {
		height += diagramHeight
	}
	return height
}

// galleryTile shows one item of a Gallery.
type galleryTile struct {
	widget.BaseWidget
	tooltips       *Tooltips
	item           GalleryItem
	look           tileLook
	picture        drawnPicture
	hovered        bool
	back, frame    *canvas.Rectangle
	image          *canvas.Image
	diagram        *Drawing
	star           *Drawing
	title, caption *canvas.Text
}

// tileLook is all that decides how a tile looks, so that it is drawn again only after a change.
type tileLook struct {
	key, title, caption                        string
	drawn, current, starred, hasStar, atCursor bool
}

func newGalleryTile(tooltips *Tooltips) *galleryTile {
	t := &galleryTile{
		tooltips: tooltips,
		back:     &canvas.Rectangle{CornerRadius: cornerRadius + 1},
		frame:    &canvas.Rectangle{StrokeWidth: 1},
		image:    &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest},
		title:    &canvas.Text{TextSize: 12, TextStyle: fyne.TextStyle{Bold: true}},
		caption:  &canvas.Text{TextSize: 12},
	}
	t.star = NewDrawing(starSide, starSide, t.drawStar)
	t.diagram = NewDrawing(pictureSide, diagramHeight, func(s *sketch.Sketch) {
		if t.item.Diagram != nil {
			t.item.Diagram(s)
		}
	})
	t.ExtendBaseWidget(t)
	return t
}

func (t *galleryTile) set(item GalleryItem, picture drawnPicture, atCursor bool) {
	if picture.err != nil {
		item.Caption, item.Hint = "It cannot be shown", Sentence(picture.err)
	}
	t.item, t.picture = item, picture
	look := tileLook{item.Key, item.Title, item.Caption, picture.image != nil, item.Current, item.Starred, item.OnStarred != nil, atCursor}
	if look != t.look {
		t.look = look
		t.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (t *galleryTile) CreateRenderer() fyne.WidgetRenderer {
	objects := []fyne.CanvasObject{t.back, t.frame, t.image, t.diagram, t.title, t.caption, t.star}
	return &plainRenderer{t, objects, func() fyne.Size { return fyne.Size{} }, t.arrange}
}

func (t *galleryTile) arrange(size fyne.Size) {
	t.colorBack()
	t.back.Resize(size)
	t.frame.FillColor, t.frame.StrokeColor = CanvasColor(), theme.Color(theme.ColorNameSeparator)
	place(t.frame, tileMargin-1, tileMargin-1, pictureSide+2, pictureSide+2)
	t.image.Image, t.image.Hidden = t.picture.image, t.picture.image == nil
	place(t.image, tileMargin, tileMargin, pictureSide, pictureSide)
	place(t.diagram, tileMargin, tileMargin+pictureSide+2, pictureSide, diagramHeight)

	top, captionWidth := tileHeight(t.item)-tileMargin-2*lineHeight, float32(pictureSide)
	if t.look.hasStar {
		captionWidth -= starSide - tileMargin
	}
	t.title.Text, t.title.Color = Fit(t.item.Title, pictureSide, t.title.TextSize, t.title.TextStyle), theme.Color(theme.ColorNameForeground)
	t.caption.Text, t.caption.Color = Fit(t.item.Caption, captionWidth, t.caption.TextSize, t.caption.TextStyle), theme.Color(theme.ColorNamePlaceHolder)
	place(t.title, tileMargin, top, pictureSide, lineHeight)
	place(t.caption, tileMargin, top+lineHeight, captionWidth, lineHeight)
	place(t.star, tileWidth-starSide-1, top+lineHeight-4, starSide, starSide)
}

func (t *galleryTile) colorBack() {
	t.back.FillColor, t.back.StrokeWidth = color.Transparent, 0
	if t.look.current {
		t.back.FillColor = theme.Color(theme.ColorNameFocus)
	} else if t.hovered {
		t.back.FillColor = theme.Color(theme.ColorNamePressed)
	}
	if t.look.atCursor {
		t.back.StrokeColor, t.back.StrokeWidth = theme.Color(theme.ColorNamePrimary), 2
	}
}

func (t *galleryTile) drawStar(s *sketch.Sketch) {
	if t.look.hasStar {
		DrawStar(s, t.look.starred)
	}
}

// DrawStar draws the star that marks a favorite.
func DrawStar(s *sketch.Sketch, starred bool) {
	ink := sketch.Faded(theme.ColorNameForeground, 0x38)
	if starred {
		ink = color.RGBA{0xf2, 0xa9, 0x00, 0xff}
	}
	var corners figure.Polygon
	for i := range 10 {
		corners = append(corners, s.Center().Add(sketch.Polar(9-5.2*float64(i%2), math.Pi*(float64(i)/5-0.5))))
	}
	s.Fill(ink, corners)
}

// Tapped implements fyne.Tappable.
func (t *galleryTile) Tapped(e *fyne.PointEvent) {
	t.tooltips.Hide()
	if star := t.star.Position(); t.look.hasStar && e.Position.X >= star.X && e.Position.Y >= star.Y {
		t.item.OnStarred()
	} else {
		t.item.OnChosen()
	}
}

// MouseIn implements desktop.Hoverable.
func (t *galleryTile) MouseIn(*desktop.MouseEvent) { t.hover(true, t.item.Hint) }

// MouseMoved implements desktop.Hoverable.
func (t *galleryTile) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (t *galleryTile) MouseOut() { t.hover(false, "") }

func (t *galleryTile) hover(hovered bool, hint string) {
	t.hovered = hovered
	t.colorBack()
	t.back.Refresh()
	t.tooltips.Hint(t, hint)
}

// Cursor implements desktop.Cursorable.
func (t *galleryTile) Cursor() desktop.Cursor { return desktop.PointerCursor }
