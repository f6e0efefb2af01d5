package shell

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
)

// Locator finds controls by name, so that tests and scripts need not know where they are. A nil
// Locator learns nothing. Its zero value is ready to use.
type Locator struct {
	named map[string][]fyne.CanvasObject
}

// Box is a rectangle of the window.
type Box struct {
	Corner fyne.Position
	Size   fyne.Size
}

func (l *Locator) add(name string, control fyne.CanvasObject) {
	if l == nil {
		return
	}
	if l.named == nil {
		l.named = map[string][]fyne.CanvasObject{}
	}
	l.named[name] = append(l.named[name], control)
}

// Find returns the controls with a name that are on show, from the top down.
func (l *Locator) Find(name string) (boxes []Box) {
	for _, control := range l.named[name] {
		// Fyne gives the origin for whatever is hidden, or in no window.
		if corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(control); !corner.IsZero() {
			boxes = append(boxes, Box{corner, control.Size()})
		}
	}
	slices.SortStableFunc(boxes, func(a, b Box) int { return cmp.Compare(a.Corner.Y, b.Corner.Y) })
	return boxes
}

// Serve answers each line of questions, which is a name, with a line of answers: x, y, width and
// height for each control that Find returns. It is for a goroutine of its own.
func (l *Locator) Serve(tasks *Tasks, questions io.Reader, answers io.Writer) {
	for lines := bufio.NewScanner(questions); lines.Scan(); {
		name := lines.Text()
		tasks.Post(func() {
			var fields []string
			for _, b := range l.Find(name) {
				fields = append(fields, fmt.Sprintf("%.0f %.0f %.0f %.0f", b.Corner.X, b.Corner.Y, b.Size.Width, b.Size.Height))
			}
			fmt.Fprintln(answers, strings.Join(fields, " "))
		})
	}
}
