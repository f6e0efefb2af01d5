package sketch

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestButtonIsHighlightedAndPressed(t *testing.T) {
	test.NewTempApp(t)
	taps := 0
	b := NewButton(fyne.NewSquareSize(40), func(*Sketch) {}, func() { taps++ })
	c := test.NewTempWindow(t, b).Canvas()
	plain := c.Capture().At(20, 20)
	test.MoveMouse(c, fyne.NewPos(20, 20))
	hovered := c.Capture().At(20, 20)
	test.MoveMouse(c, fyne.NewPos(-1, -1))
	if left := c.Capture().At(20, 20); hovered == plain || left != plain {
		t.Errorf("plain %v, hovered %v, and then %v", plain, hovered, left)
	}
	test.Tap(b)
	b.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
	if taps != 2 {
		t.Errorf("a tap and Space pressed it %d times", taps)
	}
}

// strictApp finds a canvas only for a window's content. Like a real driver, and unlike Fyne's test
// driver, it finds none for a widget that is embedded in another.
type strictApp struct{ fyne.App }

func (a strictApp) Driver() fyne.Driver { return strictDriver{a.App.Driver()} }

type strictDriver struct{ fyne.Driver }

func (d strictDriver) CanvasForObject(o fyne.CanvasObject) fyne.Canvas {
	if c := d.Driver.CanvasForObject(o); c.Content() == o {
		return c
	}
	return nil
}

func TestEscapeLeavesAnEmbeddedButton(t *testing.T) {
	app := test.NewTempApp(t)
	outer := &struct{ Button }{Button{Draw: func(*Sketch) {}}}
	outer.ExtendBaseWidget(outer)
	c := test.NewTempWindow(t, outer).Canvas()
	fyne.SetCurrentApp(strictApp{app})
	c.Focus(outer)
	c.Focused().TypedKey(escapeKey)
	if c.Focused() != nil {
		t.Error("the button still has the focus")
	}
}
