package shell

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
)

// StatusBar is the line at the foot of the window: facts on the left, a hint or a notice beside
// them, and on the right the progress of long work.
type StatusBar struct {
	content *fyne.Container
	facts   *widget.Label
	message *widget.Label
	tasks   *fyne.Container

	hint, notice string
}

func newStatusBar() *StatusBar {
	s := &StatusBar{
		facts:   widget.NewLabel(""),
		message: &widget.Label{Alignment: fyne.TextAlignTrailing, Truncation: fyne.TextTruncateEllipsis},
		tasks:   container.NewHBox(),
	}
	// The bar must not widen the window as its figures grow.
	line := controls.Sized(100, 0, container.NewBorder(nil, nil, s.facts, s.tasks, s.message))
	s.content = container.NewBorder(widget.NewSeparator(), nil, nil, nil, line)
	return s
}

func (s *StatusBar) setFacts(facts string) { controls.ShowText(s.facts, facts) }

// SetHint says what is under the pointer. It covers the notice until it is set to "".
func (s *StatusBar) SetHint(hint string) {
	s.hint = hint
	s.showMessage()
}

// SetNotice says what has just happened.
func (s *StatusBar) SetNotice(notice string) {
	if s.notice = notice; notice != "" {
		s.hint = ""
	}
	s.showMessage()
}

func (s *StatusBar) showMessage() { controls.ShowText(s.message, cmp.Or(s.hint, s.notice)) }

// Task is a progress bar with a button that cancels the work.
type Task struct {
	status *StatusBar
	label  *widget.Label
	bar    *widget.ProgressBar
	box    *fyne.Container
}

// StartTask adds a task to the bar. verb is the label of its button.
func (s *StatusBar) StartTask(verb string, cancel func()) *Task {
	t := &Task{status: s, label: widget.NewLabel(""), bar: widget.NewProgressBar()}
	t.bar.TextFormatter = func() string { return "" }
	t.box = container.NewHBox(t.label, container.NewCenter(controls.Sized(110, 8, t.bar)), widget.NewButton(verb, cancel))
	s.tasks.Add(t.box)
	return t
}

// Show says what is being done, and what share of it is.
func (t *Task) Show(label string, done float64) {
	if label != t.label.Text {
		t.label.SetText(label)
		t.status.content.Refresh()
	}
	t.bar.SetValue(done)
}

// ShowEndless says what is being done, when there is no telling for how long.
func (t *Task) ShowEndless(label string) {
	t.box.Objects[1].Hide()
	t.Show(label, 0)
}

// End takes the task off the bar.
func (t *Task) End() {
	t.status.tasks.Remove(t.box)
	t.status.content.Refresh()
}
