package shelltest

import (
	"fmt"
	"image"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"truce/app/internal/controls"
)

// Export types a size into the export dialog, which must be open, and returns the file that it writes.
func (w *Window) Export(size image.Point, extension string) []byte {
	w.t.Helper()
	path := filepath.Join(w.t.TempDir(), "exported"+extension)
	w.Control("Width").(*controls.Entry).SetText(fmt.Sprint(size.X))
	w.Fill("Height", fmt.Sprint(size.Y))
	name := w.Window.Canvas().Focused().(*controls.Entry)
	name.SetText(path)
	w.Press(fyne.KeyReturn)
	w.Await("the export", func() bool { return w.Notices.Last() == "Exported "+path })
	file, err := os.ReadFile(path)
	if err != nil {
		w.t.Fatal(err)
	}
	return file
}

// ExpectToFit makes the window as small as it is meant for, and fails unless some controls are then
// wholly inside it.
func (w *Window) ExpectToFit(names ...string) {
	w.t.Helper()
	smallest := fyne.NewSize(1024, 600)
	w.Window.Resize(smallest)
	for _, name := range names {
		box := w.Find(name, 0)
		if end := box.Corner.Add(box.Size); end.X > smallest.Width || end.Y > smallest.Height {
			w.t.Errorf("%s ends at %v", name, end)
		}
	}
}
