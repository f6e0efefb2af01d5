//go:build linux && cgo

package e2e

import (
	"fmt"
	"image"
	"strconv"
	"strings"
)

// ask puts a question to the program's shell.Locator, and returns the numbers of its answer. There are
// none if the program has ended.
func (w *window) ask(question string) (numbers []int) {
	defer w.quitIfHung().Stop()
	fmt.Fprintln(w.questions, question)
	answer, _ := w.answers.ReadString('\n')
	for field := range strings.FieldsSeq(answer) {
		n, err := strconv.Atoi(field)
		if err != nil {
			w.t.Fatalf("the answer to %q is %q", question, answer)
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// boxes returns where the controls with a name are now, from the top down.
func (w *window) boxes(name string) (boxes []image.Rectangle) {
	for n := w.ask(name); len(n) >= 4; n = n[4:] {
		boxes = append(boxes, image.Rect(n[0], n[1], n[0]+n[2], n[1]+n[3]))
	}
	return boxes
}

// nthBox waits for a control among several of one name, counted from 0, and returns where it is.
func (w *window) nthBox(name string, n int) image.Rectangle {
	w.t.Helper()
	var boxes []image.Rectangle
	w.await(fmt.Sprintf("%d of the control %q", n+1, name), func() bool {
		boxes = w.boxes(name)
		return len(boxes) > n
	})
	return boxes[n]
}

// box waits for a control, and returns where it is.
func (w *window) box(name string) image.Rectangle {
	w.t.Helper()
	return w.nthBox(name, 0)
}

// within returns the point at some shares of a box's width and height, from its top left corner.
func within(box image.Rectangle, right, down float64) image.Point {
	return box.Min.Add(image.Pt(int(right*float64(box.Dx())), int(down*float64(box.Dy()))))
}

// aboveNotices returns a picture's box without its foot, where notices come and go.
func aboveNotices(box image.Rectangle) image.Rectangle {
	box.Max.Y -= 100
	return box
}

func middle(box image.Rectangle) image.Point { return within(box, 0.5, 0.5) }

// tap clicks the middle of a control.
func (w *window) tap(name string) {
	w.t.Helper()
	w.click(middle(w.box(name)))
}

// pointAway moves the pointer to where it lights nothing.
func (w *window) pointAway() { w.point(middle(w.box("Facts"))) }

// choose runs the menu item whose label starts with some text. It goes there by keyboard.
func (w *window) choose(label string) {
	w.t.Helper()
	route := w.ask("menu " + label)
	if route == nil {
		w.t.Fatalf("no menu has %q", label)
	}
	w.press("Alt_L")
	for range route[0] {
		w.press("Right")
	}
	w.press("Down")
	for depth, place := range route[1:] {
		if depth > 0 {
			w.press("Right")
		}
		for range place {
			w.press("Down")
		}
	}
	w.press("Return")
}
