package shell

import (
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
	bars    *fyne.Container

	notices *controls.Notices
}

func newStatusBar() *StatusBar {
	s := &StatusBar{
		facts:   widget.NewLabel(""),
		message: &widget.Label{Alignment: fyne.TextAlignTrailing, Truncation: fyne.TextTruncateEllipsis},
		bars:    container.NewHBox(),
	}
	// The bar must not widen the window as its figures grow.
	line := controls.Sized(100, 0, container.NewBorder(nil, nil, s.facts, s.bars, s.message))
	s.content = container.NewBorder(widget.NewSeparator(), nil, nil, nil, line)
	return s
}

func (s *StatusBar) setFacts(facts string) { controls.ShowText(s.facts, facts) }

// SetHint says what is under the pointer, until it is set to "".
func (s *StatusBar) SetHint(hint string) { controls.ShowText(s.message, hint) }

// SetNotice says what has just happened.
func (s *StatusBar) SetNotice(notice string) { s.notices.Show(notice) }

// Facts returns the text on the left.
func (s *StatusBar) Facts() string { return s.facts.Text }

// Notice returns the last notice.
func (s *StatusBar) Notice() string { return s.notices.Last() }

// Progress is a progress bar with a button that cancels the work.
type Progress struct {
	status      *StatusBar
	label       *widget.Label
	bar         *widget.ProgressBar
	barBox, box *fyne.Container
}

// AddProgress adds a progress bar. verb is the label of its button.
func (s *StatusBar) AddProgress(verb string, cancel func()) *Progress {
	p := &Progress{status: s, label: widget.NewLabel(""), bar: widget.NewProgressBar()}
	p.bar.TextFormatter = func() string { return "" }
	p.barBox = container.NewCenter(controls.Sized(110, 8, p.bar))
	p.box = container.NewHBox(p.label, p.barBox, controls.NewPlainButton(verb, cancel))
	s.bars.Add(p.box)
	return p
}

// Show says what is being done, and what share of it is.
func (p *Progress) Show(label string, done float64) {
	if label != p.label.Text {
		p.label.SetText(label)
		p.status.content.Refresh()
	}
	p.bar.SetValue(done)
}

// ShowEndless says what is being done, when there is no telling for how long.
func (p *Progress) ShowEndless(label string) {
	p.barBox.Hide()
	p.Show(label, 0)
}

// Remove takes it off the status bar.
func (p *Progress) Remove() {
	p.status.bars.Remove(p.box)
	p.status.content.Refresh()
}
