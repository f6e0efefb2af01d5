package widgets

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Dial is a slider for a whole number, with its name and value above it.
type Dial struct {
	Content *fyne.Container
	slider  hintedSlider
	value   *widget.Label
}

type hintedSlider struct {
	widget.Slider
	hover func(inside bool)
}

func (s *hintedSlider) MouseIn(e *desktop.MouseEvent) {
	s.Slider.MouseIn(e)
	s.hover(true)
}

func (s *hintedSlider) MouseOut() {
	s.Slider.MouseOut()
	s.hover(false)
}

// NewDial returns a dial that calls changed as it is moved, ended when it is let go, and hover when
// the pointer comes and goes. It shows only what it is given by Set.
func NewDial(name string, least, most int, changed func(int), ended func(), hover func(inside bool)) *Dial {
	d := &Dial{value: &widget.Label{SizeName: theme.SizeNameCaptionText, TextStyle: fyne.TextStyle{Bold: true}}}
	s := &d.slider
	s.Min, s.Max, s.Value, s.Step, s.hover = float64(least), float64(most), float64(least), 1, hover
	s.OnChanged, s.OnChangeEnded = func(v float64) { changed(int(v)) }, func(float64) { ended() }
	s.ExtendBaseWidget(s)
	d.Content = container.New(stacked{}, container.NewBorder(nil, nil, nil, d.value, Caption(name)), s)
	return d
}

// Set shows a value.
func (d *Dial) Set(value int) {
	ShowText(d.value, strconv.Itoa(value))
	if d.slider.Value != float64(value) {
		d.slider.Value = float64(value)
		d.slider.Refresh()
	}
}

// stacked lays a caption over a slider, closer than their paddings would.
type stacked struct{}

const captionHeight, sliderHeight = 17, 21

func (stacked) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(80, captionHeight+sliderHeight)
}

func (stacked) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Move(fyne.NewPos(0, (captionHeight-objects[0].MinSize().Height)/2+2))
	objects[0].Resize(fyne.NewSize(size.Width, objects[0].MinSize().Height))
	objects[1].Move(fyne.NewPos(0, captionHeight))
	objects[1].Resize(fyne.NewSize(size.Width, sliderHeight))
}
