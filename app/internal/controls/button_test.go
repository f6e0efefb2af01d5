package controls

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestButtonHintsAndCanBeDisabled(t *testing.T) {
	var hints []string
	taps := 0
	b := NewButton("Go", nil, "Start now", func(hint string) { hints = append(hints, hint) }, func() { taps++ })
	c := show(t, b, 100, 40).Canvas()
	test.MoveMouse(c, fyne.NewPos(50, 20))
	test.MoveMouse(c, outside)
	if !slices.Equal(hints, []string{"Start now", ""}) {
		t.Errorf("hints %q", hints)
	}
	for _, enabled := range []bool{true, false, true} {
		b.SetEnabled(enabled)
		test.Tap(b)
	}
	if taps != 2 {
		t.Errorf("%d taps arrived, want 2", taps)
	}
}
