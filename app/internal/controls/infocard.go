package controls

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"truce/internal/text"
)

// InfoCard is a note in the lower left corner of its space, or in the upper left when the pointer is
// near the lower. It takes no input, so it can lie over a viewport.
type InfoCard struct {
	widget.BaseWidget
	lines   []string // the first is the heading
	pointer fyne.Position
}

// NewInfoCard returns a card with nothing on it, which is invisible.
func NewInfoCard() *InfoCard {
	c := &InfoCard{}
	c.ExtendBaseWidget(c)
	return c
}

// Set changes the card's text.
func (c *InfoCard) Set(heading string, lines []string, pointer fyne.Position) {
	const most = 8
	if len(lines) > most {
		lines = append(lines[:most-1:most-1], fmt.Sprintf("and %d more lines", len(lines)-most+1))
	}
	c.lines = append([]string{heading}, lines...)
	c.pointer = pointer
	c.Refresh()
}

// Clear makes the card invisible.
func (c *InfoCard) Clear() {
	if c.lines != nil {
		c.lines = nil
		c.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (c *InfoCard) CreateRenderer() fyne.WidgetRenderer { return &infoCardRenderer{card: c} }

type infoCardRenderer struct {
	card    *InfoCard
	space   fyne.Size
	objects []fyne.CanvasObject
}

func (r *infoCardRenderer) Refresh() {
	const margin, lineHeight = 8, 18
	space := r.card.Size()
	r.space = space
	defer canvas.Refresh(r.card)
	r.objects = nil
	if r.card.lines == nil {
		return
	}
	// The board is white in every theme, so the card is dark in every theme.
	back := &canvas.Rectangle{FillColor: color.NRGBA{0x20, 0x23, 0x2a, 0xf0}, StrokeColor: color.Gray{0x90}, StrokeWidth: 1, CornerRadius: 5}
	r.objects = append(r.objects, back)
	var width float32
	for i, line := range r.card.lines {
		t := &canvas.Text{Text: line, Color: color.White, TextSize: 13, TextStyle: fyne.TextStyle{Bold: i == 0}}
		if room := space.Width - 4*margin; t.MinSize().Width > room {
			t.Text = text.Shorten(line, max(1, int(float32(len([]rune(line)))*room/t.MinSize().Width)-2))
		}
		t.Resize(t.MinSize())
		width = max(width, t.MinSize().Width)
		r.objects = append(r.objects, t)
	}
	back.Resize(fyne.NewSize(width+2*margin, float32(len(r.card.lines)*lineHeight+margin+2)))
	corner := fyne.NewPos(margin, space.Height-margin-back.Size().Height)
	if p := r.card.pointer; p.Y > corner.Y-4*margin && p.X < back.Size().Width+5*margin {
		corner.Y = margin
	}
	back.Move(corner)
	for i, t := range r.objects[1:] {
		t.Move(corner.AddXY(margin, float32(margin/2+i*lineHeight)))
	}
}

// Layout draws only for a new size, since Fyne calls it again when it finds new text objects.
func (r *infoCardRenderer) Layout(size fyne.Size) {
	if size != r.space {
		r.Refresh()
	}
}

func (r *infoCardRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *infoCardRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *infoCardRenderer) Destroy()                     {}
