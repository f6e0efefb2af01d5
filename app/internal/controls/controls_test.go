package controls

import (
	"os"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

func TestMain(m *testing.M) {
	test.NewApp()
	os.Exit(m.Run())
}

var outside = fyne.NewPos(-1, -1)

// show puts a control alone in a window, so that its positions are also the canvas's.
func show(t *testing.T, o fyne.CanvasObject, width, height float32) fyne.Window {
	window := test.NewTempWindow(t, o)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(width, height))
	return window
}

// find returns the objects of one type within a control.
func find[T fyne.CanvasObject](within fyne.CanvasObject) (found []T) {
	for _, o := range test.LaidOutObjects(within) {
		if match, ok := o.(T); ok {
			found = append(found, match)
		}
	}
	return found
}

func texts(within fyne.CanvasObject) (all []string) {
	for _, t := range find[*canvas.Text](within) {
		all = append(all, t.Text)
	}
	return all
}

// submit replaces a field's text by typing, and presses Return.
func submit(e *Entry, text string) {
	e.SelectAll()
	test.Type(e, text)
	e.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func TestSelectReportsOnlyLaterChoices(t *testing.T) {
	var chosen []int
	s := NewSelect([]string{"a", "b", "c"}, 1, func(i int) { chosen = append(chosen, i) })
	show(t, s, 100, 40)
	s.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
	if !slices.Equal(chosen, []int{2}) {
		t.Errorf("reported %v", chosen)
	}
}
