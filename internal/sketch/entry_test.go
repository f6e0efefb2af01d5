package sketch

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
)

var escapeKey = &fyne.KeyEvent{Name: fyne.KeyEscape}

func TestEntryReportsTypingButNotSetQuietly(t *testing.T) {
	test.NewTempApp(t)
	e := NewEntry()
	test.NewTempWindow(t, e)
	var changes []string
	e.OnChanged = func(text string) { changes = append(changes, text) }
	e.SetQuietly("old")
	e.SelectAll()
	test.Type(e, "ab")
	if e.Text != "ab" || slices.Contains(changes, "old") || !slices.Contains(changes, "ab") {
		t.Errorf("text %q after the changes %q", e.Text, changes)
	}
}

func TestEscapeLeavesAnEntryAndClosesItsPopUp(t *testing.T) {
	test.NewTempApp(t)
	c := test.NewTempWindow(t, widget.NewLabel("")).Canvas()
	e, left := NewEntry(), 0
	e.OnLeft = func() { left++ }
	widget.ShowPopUp(e, c)
	c.Focus(e)
	e.TypedKey(escapeKey)
	if left != 1 || c.Focused() != nil || c.Overlays().Top() != nil {
		t.Errorf("left %d times, focus %v, pop-up %v", left, c.Focused(), c.Overlays().Top())
	}
}
