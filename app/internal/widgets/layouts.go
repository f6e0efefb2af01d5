package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Sized gives an object a minimum size of its own. A zero width or height keeps the object's.
func Sized(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(sized{width, height}, object)
}

type sized struct{ width, height float32 }

func (s sized) MinSize(objects []fyne.CanvasObject) fyne.Size {
	own := objects[0].MinSize()
	return fyne.NewSize(cmp.Or(s.width, own.Width), cmp.Or(s.height, own.Height))
}

func (sized) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// SetVisible shows or hides an object, at no cost if that changes nothing.
func SetVisible(object fyne.CanvasObject, visible bool) {
	if visible && !object.Visible() {
		object.Show()
	} else if !visible && object.Visible() {
		object.Hide()
	}
}
