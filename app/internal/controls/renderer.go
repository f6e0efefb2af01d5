package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// plainRenderer serves a widget that is a few fixed objects, which one function colors and places.
type plainRenderer struct {
	widget  fyne.Widget
	objects []fyne.CanvasObject
	minSize func() fyne.Size
	arrange func(fyne.Size)
}

func (r *plainRenderer) Refresh() {
	r.arrange(r.widget.Size())
	for _, o := range r.objects {
		o.Refresh()
	}
}

func (r *plainRenderer) Layout(size fyne.Size)        { r.arrange(size) }
func (r *plainRenderer) MinSize() fyne.Size           { return r.minSize() }
func (r *plainRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *plainRenderer) Destroy()                     {}

func place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
}

// backdrop is a rounded rectangle in one of the theme's colors.
type backdrop struct {
	widget.BaseWidget
	color fyne.ThemeColorName
}

func newBackdrop(color fyne.ThemeColorName) *backdrop {
	b := &backdrop{color: color}
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *backdrop) CreateRenderer() fyne.WidgetRenderer {
	fill := &canvas.Rectangle{CornerRadius: cornerRadius + 1}
	return &plainRenderer{b, []fyne.CanvasObject{fill}, func() fyne.Size { return fyne.Size{} }, func(size fyne.Size) {
		fill.FillColor = theme.Color(b.color)
		fill.Resize(size)
	}}
}
