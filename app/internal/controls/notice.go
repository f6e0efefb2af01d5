package controls

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Notices says what has just happened, over the picture, for as long as that takes to read.
type Notices struct {
	// Layer must lie over the picture. It takes no input.
	Layer *fyne.Container

	after Scheduler
	last  string
	shown int // how many have been shown
}

// NewNotices returns notices with none on show.
func NewNotices(after Scheduler) *Notices {
	return &Notices{Layer: container.New(nearFoot{}), after: after}
}

// Show replaces the notice.
func (n *Notices) Show(message string) { n.show(message, false) }

// ShowError is Show for something that was refused or has failed, and belongs to no field.
func (n *Notices) ShowError(err error) { n.show(Sentence(err), true) }

// Clear takes the notice away.
func (n *Notices) Clear() { n.show("", false) }

// Last returns the last notice, even if its time is up, or "" if it has been cleared.
func (n *Notices) Last() string { return n.last }

func (n *Notices) show(message string, isError bool) {
	const width = 560
	n.last = message
	n.shown++
	n.hide()
	if message == "" {
		return
	}
	n.Layer.Add(newBubble(message, isError, width))
	n.Layer.Refresh()
	this := n.shown
	n.after(3*time.Second+time.Duration(min(len(message), 200))*50*time.Millisecond, func() {
		if n.shown == this {
			n.hide()
		}
	})
}

func (n *Notices) hide() {
	if len(n.Layer.Objects) > 0 {
		n.Layer.RemoveAll()
		n.Layer.Refresh()
	}
}

// nearFoot centers objects at their own size, above any row of controls at the foot of its space.
type nearFoot struct{ freeLayout }

func (nearFoot) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const clearance = 84
	for _, o := range objects {
		o.Move(wholePixels(fyne.NewPos((size.Width-o.Size().Width)/2, size.Height-clearance-o.Size().Height)))
	}
}
