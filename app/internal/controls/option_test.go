package controls

import (
	"reflect"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestAnOptionReportsTapsAndShowsWhatItIsTold(t *testing.T) {
	for _, look := range []OptionLook{TabLook, SegmentLook, ToggleLook} {
		taps := 0
		o := NewOption(look, "Label", "Hint", func(string) {}, func() { taps++ })
		c := show(t, o, 120, 30).Canvas()
		off := c.Capture()
		test.Tap(o)
		o.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
		o.SetEnabled(false)
		test.Tap(o)
		o.SetEnabled(true)
		if taps != 2 || o.On() {
			t.Errorf("look %d: %d taps arrived, and it is on: %t", look, taps, o.On())
		}
		o.SetOn(true)
		if reflect.DeepEqual(off, c.Capture()) {
			t.Errorf("look %d is the same on and off", look)
		}
	}
}
