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

// ListAbove stacks a scrolling list on a panel. The list is as tall as its content while the
// panel has at least panelHeight; past that it scrolls.
func ListAbove(list *container.Scroll, panel fyne.CanvasObject, panelHeight float32) *fyne.Container {
	return container.New(listAbove{list, panelHeight}, list, panel)
}

type listAbove struct {
	list        *container.Scroll
	panelHeight float32
}

const shortestList = 64

func (listAbove) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[1].MinSize().AddWidthHeight(0, shortestList)
}

func (l listAbove) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	height := min(l.list.Content.MinSize().Height, max(size.Height-l.panelHeight, shortestList))
	l.list.Resize(fyne.NewSize(size.Width, height))
	objects[1].Move(fyne.NewPos(0, height))
	objects[1].Resize(size.SubtractWidthHeight(0, height))
}

// SetVisible shows or hides an object, at no cost if that changes nothing.
func SetVisible(object fyne.CanvasObject, visible bool) {
	if visible && !object.Visible() {
		object.Show()
	} else if !visible && object.Visible() {
		object.Hide()
	}
}
