package shell_test

import (
	"runtime"
	"testing"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

func TestANamedControlIsFoundUntilItIsFreed(t *testing.T) {
	w, _, _ := open(t, t.TempDir())
	square := canvas.NewRectangle(nil)
	square.Move(fyne.NewPos(10, 10))
	w.Controls.Name("Square", square)
	holder := container.NewWithoutLayout(square)
	w.Window.SetContent(holder)
	runtime.GC()
	if found := w.Control("Square"); found != square {
		t.Fatalf("the name leads to %v", found)
	}

	freed := weak.Make(square)
	holder.RemoveAll()
	runtime.GC()
	if freed.Value() != nil {
		t.Error("its name keeps the control in memory")
	}
	if found := w.Control("Square"); found != nil {
		t.Errorf("the name still leads to %v", found)
	}
}
