package widgets

import (
	"image"
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"truce/internal/figure"
)

var (
	red  = color.RGBA{0xff, 0, 0, 0xff}
	blue = color.RGBA{0, 0, 0xff, 0xff}
)

// show draws a widget alone in a window, so that its positions are also the canvas's.
func show(t *testing.T, w fyne.Widget, width, height float32) fyne.Canvas {
	test.NewTempApp(t)
	window := test.NewTempWindow(t, w)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(width, height))
	window.Canvas().Capture()
	return window.Canvas()
}

// mainLoop stands in for Fyne's main goroutine, which the test driver does not have.
type mainLoop chan func()

func newMainLoop() mainLoop { return make(mainLoop, 1) }

func (m mainLoop) post(f func()) { m <- f }

// finishPainting runs what a viewport posts until it has no more to paint.
func (m mainLoop) finishPainting(v *Viewport) {
	for v.painting {
		(<-m)()
	}
}

func position(p figure.Point) fyne.Position { return fyne.NewPos(float32(p.X), float32(p.Y)) }

func leftButton(at fyne.Position) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: desktop.MouseButtonPrimary}
}

func dragEvent(from, to fyne.Position) *fyne.DragEvent {
	return &fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)}
}

func typeKeys(f fyne.Focusable, keys ...fyne.KeyName) {
	for _, key := range keys {
		f.TypedKey(&fyne.KeyEvent{Name: key})
	}
}

func colorAt(img image.Image, at fyne.Position) color.RGBA {
	return color.RGBAModel.Convert(img.At(int(at.X), int(at.Y))).(color.RGBA)
}

// texts returns all the text that a widget shows.
func texts(w fyne.Widget) (all []string) {
	for _, o := range test.LaidOutObjects(w) {
		if t, ok := o.(*canvas.Text); ok {
			all = append(all, t.Text)
		}
	}
	return all
}
