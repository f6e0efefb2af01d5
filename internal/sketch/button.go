package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// tile is a button whose face is a sketch. It is lit when hovered, focused or chosen.
type tile struct {
	widget.BaseWidget
	face     func(*sketch)
	least    fyne.Size
	onTapped func()

	chosen, lit bool
}

func newTile(least fyne.Size, face func(*sketch), onTapped func()) *tile {
	t := &tile{face: face, least: least, onTapped: onTapped}
	t.ExtendBaseWidget(t)
	return t
}

func (t *tile) CreateRenderer() fyne.WidgetRenderer {
	return newSketchRenderer(func(s *sketch) {
		if t.chosen {
			s.box(0, complex(s.width, s.height), faded(theme.ColorNamePrimary, 0x58))
		}
		if t.lit {
			s.box(0, complex(s.width, s.height), faded(theme.ColorNameForeground, 0x20))
		}
		t.face(s)
	}, fixedSize(t.least.Width, t.least.Height))
}

func (t *tile) choose(chosen bool) {
	if chosen != t.chosen {
		t.chosen = chosen
		t.Refresh()
	}
}

func (t *tile) light(lit bool) {
	t.lit = lit
	t.Refresh()
}

func (t *tile) Tapped(*fyne.PointEvent)        { t.onTapped() }
func (t *tile) MouseIn(*desktop.MouseEvent)    { t.light(true) }
func (t *tile) MouseMoved(*desktop.MouseEvent) {}
func (t *tile) MouseOut()                      { t.light(false) }
func (t *tile) FocusGained()                   { t.light(true) }
func (t *tile) FocusLost()                     { t.light(false) }
func (t *tile) TypedRune(rune)                 {}

func (t *tile) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeySpace {
		t.onTapped()
	} else if e.Name == fyne.KeyEscape {
		leave()
	}
}

// BadgeButton is a button that shows a player's token.
type BadgeButton struct {
	tile
	token PlayerBadge
}

// NewBadgeButton returns a badge without a token.
func NewBadgeButton(onTapped func()) *BadgeButton {
	b := &BadgeButton{tile: tile{least: fyne.NewSquareSize(28), onTapped: onTapped}}
	b.face = func(s *sketch) { s.token(b.token, complex(s.width/2, s.height/2), 12) }
	b.ExtendBaseWidget(b)
	return b
}

// SetBadge changes what the badge shows.
func (b *BadgeButton) SetBadge(t PlayerBadge) {
	if t != b.token {
		b.token = t
		b.Refresh()
	}
}

// Clickable makes a button of content that takes no input itself.
func Clickable(content fyne.CanvasObject, chosen bool, onTapped func()) fyne.CanvasObject {
	t := newTile(fyne.Size{}, func(*sketch) {}, onTapped)
	t.chosen = chosen
	return container.NewStack(t, content)
}
