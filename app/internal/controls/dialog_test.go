package controls

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
)

func TestADialogFitsItsWindowAndTellsOnceThatItHasClosed(t *testing.T) {
	c := show(t, widget.NewLabel(""), 500, 300).Canvas()
	field, closed := NewEntry(), 0
	d := NewDialog("Title", field)
	d.Wanted, d.OnClosed = fyne.NewSize(900, 200), func() { closed++ }
	d.Open(c)
	if size := d.content.Size(); size.Width > 500 || size.Height != 200 {
		t.Errorf("its size is %v", size)
	}
	test.TapCanvas(c, fyne.NewPos(10, 10))
	if closed != 0 {
		t.Error("a click beside it has closed it")
	}
	c.Focus(field)
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	d.Dismiss()
	if closed != 1 || c.Overlays().Top() != nil {
		t.Errorf("it has closed %d times", closed)
	}
}

func TestAPopUpStaysInItsWindowAndClosesOnAClickBesideIt(t *testing.T) {
	c := show(t, widget.NewLabel(""), 500, 300).Canvas()
	d := NewPopUp(widget.NewLabel("Some words"), fyne.NewPos(490, 290))
	d.Open(c)
	if end := d.content.Position().Add(d.content.Size()); end.X > 500 || end.Y > 300 {
		t.Errorf("it ends at %v", end)
	}
	test.TapCanvas(c, d.content.Position().AddXY(20, 10))
	if c.Overlays().Top() == nil {
		t.Fatal("a click on it has closed it")
	}
	test.TapCanvas(c, fyne.NewPos(10, 10))
	if c.Overlays().Top() != nil {
		t.Error("it is still open")
	}
}
