package armiestab

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/armies"
	"truce/armies/edit"
	"truce/armies/solve"
	"truce/internal/count"
)

// solveDialog shows the exact optimum of the layout's arrangement. It solves again whenever a field changes.
type solveDialog struct {
	tab    *tab
	layout armies.Layout
	dialog *controls.Dialog

	digits, degree     *controls.Entry
	format             *shell.Choices
	headline, evidence *widget.Label
	progress           *widget.ProgressBar
	list               *widget.List
	copy, use          *controls.Button

	cancel func()  // ends the solving that is under way, if any
	solved *solved // nil until there is an answer
}

// The formats.
const asText, asLaTeX = 0, 1

// solved is a solution, written out in each format.
type solved struct {
	*solve.Solution
	written [2]string
	rows    [2][]string
}

// solveColumns is how many characters fit a row of the dialog.
const solveColumns = 104

func writeOut(s *solve.Solution) *solved {
	out := &solved{Solution: s, written: [...]string{asText: s.Text(), asLaTeX: s.LaTeX()}}
	for format, written := range out.written {
		for line := range strings.SplitSeq(written, "\n") {
			out.rows[format] = appendWrapped(out.rows[format], []rune(line))
		}
	}
	return out
}

// appendWrapped appends a line as rows that fit. It breaks at a space if there is one near the end.
func appendWrapped(rows []string, line []rune) []string {
	const nearEnd = solveColumns - 24
	for len(line) > solveColumns {
		end := solveColumns
		for end > nearEnd && line[end-1] != ' ' {
			end--
		}
		if end == nearEnd {
			end = solveColumns
		}
		rows, line = append(rows, string(line[:end])), line[end:]
	}
	return append(rows, string(line))
}

func (t *tab) showSolution() {
	t.toolbar.setDrawing(false)
	t.optimizer.stop()
	d, maker := &solveDialog{tab: t, layout: t.layout(), cancel: func() {}}, t.page.Controls
	d.digits, d.degree = d.newField("Digits", solve.DefaultDigits), d.newField("Highest degree", solve.DefaultDegree)
	d.format = maker.Choices(d.showFormat,
		shell.Option{Label: "Text", Hint: "Formulas that a computer algebra system can read"},
		shell.Option{Label: "LaTeX", Hint: "A piece of a paper; it needs the package amsmath"})
	d.headline = &widget.Label{TextStyle: fyne.TextStyle{Bold: true}, SizeName: theme.SizeNameHeadingText, Alignment: fyne.TextAlignCenter, Truncation: fyne.TextTruncateEllipsis}
	d.evidence = &widget.Label{Alignment: fyne.TextAlignCenter, Wrapping: fyne.TextWrapWord}
	d.progress = widget.NewProgressBar()
	d.list = d.newList()
	d.copy = maker.Button("Copy", theme.ContentCopyIcon(), "Copy all of this, in the chosen format", d.copyAll)
	d.use = maker.Button("Use the optimum", nil, "Move the layout's cuts to these", d.useOptimum)
	closeDialog := func() { d.dialog.Dismiss() }

	fields := controls.Toolbar(
		container.NewHBox(widget.NewLabel("Digits"), controls.Sized(70, 0, d.digits)),
		container.NewHBox(widget.NewLabel("Look for polynomials up to degree"), controls.Sized(50, 0, d.degree)))
	top := container.NewVBox(
		d.headline, controls.Sized(0, 44, container.NewStack(d.evidence, container.NewVBox(d.progress))),
		container.NewBorder(nil, nil, fields, d.format.Content), widget.NewSeparator())
	content := container.NewBorder(top, widget.NewSeparator(), nil, nil, d.list)
	d.dialog = controls.NewDialog("Solve exactly", content, d.copy, d.use, maker.Button("Close", nil, "", closeDialog).Accent())
	d.dialog.Wanted, d.dialog.OnClosed = fyne.NewSize(820, 680), func() { d.cancel() }
	d.dialog.OnKey(fyne.KeyReturn, closeDialog)
	d.format.Show(asText)
	t.page.Dialogs.Open(d.dialog)
	d.solve()
}

func (d *solveDialog) newField(name string, value int) *controls.Entry {
	field := controls.NewEntry()
	field.Text = fmt.Sprint(value)
	field.OnChanged = func(string) { d.solve() }
	field.OnSubmitted = func(string) { d.tab.page.Controls.ReleaseKeyboard() }
	d.tab.page.Controls.Name(name, field)
	return field
}

// newList returns a list of the rows of the solution. Only those in view are laid out, which matters
// when there are a hundred thousand digits to a number.
func (d *solveDialog) newList() *widget.List {
	list := widget.NewList(func() int { return len(d.rows()) }, func() fyne.CanvasObject {
		row := &canvas.Text{TextSize: 12, TextStyle: fyne.TextStyle{Monospace: true}, Color: theme.Color(theme.ColorNameForeground)}
		return container.New(layout.NewCustomPaddedLayout(-1, -1, 6, 0), row)
	}, func(i widget.ListItemID, item fyne.CanvasObject) {
		row := item.(*fyne.Container).Objects[0].(*canvas.Text)
		row.Text = d.rows()[i]
		row.Refresh()
	})
	list.HideSeparators, list.OnSelected = true, list.Unselect
	return list
}

func (d *solveDialog) rows() []string {
	if d.solved == nil {
		return nil
	}
	return d.solved.rows[d.format.Chosen()]
}

func (d *solveDialog) showFormat(format int) {
	d.format.Show(format)
	d.list.Refresh()
	d.list.ScrollToTop()
}

// read returns the whole number in a field, or marks the field and returns 0.
func (d *solveDialog) read(field *controls.Entry, most int64) int {
	n, err := count.Parse(field.Text, most)
	if err != nil || n < 1 {
		d.tab.page.Tooltips.ShowError(field, fmt.Errorf("write a whole number from 1 to %s", count.Full(most)))
		return 0
	}
	return int(n)
}

func (d *solveDialog) solve() {
	options := solve.Options{Digits: d.read(d.digits, solve.MaxDigits), Degree: d.read(d.degree, solve.MaxDegree)}
	if options.Validate() != nil {
		return
	}
	d.cancel()
	d.show(nil, "Solving…", "")
	d.progress.SetValue(0)
	d.progress.Show()

	tasks, l := d.tab.page.Tasks, d.layout
	wanted, shown := true, time.Now() // the first belongs to the main goroutine, and the second to the other
	options.Progress = func(done float64) {
		if time.Since(shown) > time.Second/10 {
			shown = time.Now()
			tasks.Post(func() {
				if wanted {
					d.progress.SetValue(done)
				}
			})
		}
	}
	var answer *solved
	cancel := tasks.Background(func(ctx context.Context) error {
		solution, err := solve.Optimum(ctx, l, options)
		if err == nil {
			answer = writeOut(solution)
		}
		return err
	}, func(err error) {
		if wanted {
			d.finish(answer, err)
		}
	})
	d.cancel = func() {
		wanted = false
		cancel()
	}
}

func (d *solveDialog) finish(answer *solved, err error) {
	d.progress.Hide()
	switch {
	case errors.Is(err, solve.ErrNoArrangement):
		d.show(nil, "Nothing to solve", controls.Sentence(err)+". Polish makes peace, and gives every army a camp.")
	case err != nil:
		d.show(nil, "No solution", controls.Sentence(err)+".")
	default:
		d.show(answer, answer.Headline(), answer.Evidence())
	}
}

func (d *solveDialog) show(answer *solved, headline, evidence string) {
	d.solved = answer
	controls.ShowText(d.headline, headline)
	controls.ShowText(d.evidence, evidence)
	controls.ShowText(d.dialog.Note, "")
	d.copy.SetEnabled(answer != nil)
	d.use.SetEnabled(answer != nil)
	d.showFormat(d.format.Chosen())
}

func (d *solveDialog) copyAll() {
	written := d.solved.written[d.format.Chosen()]
	fyne.CurrentApp().Clipboard().SetContent(written)
	controls.ShowText(d.dialog.Note, "Copied "+count.Of(int64(strings.Count(written, "\n")), "line"))
}

func (d *solveDialog) useOptimum() {
	d.dialog.Dismiss()
	d.tab.changeAndCompare(d.solved.Layout, edit.Handle{}, "")
}
