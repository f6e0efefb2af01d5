package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
)

// ExportDialog asks what to export, and then where to. Its controls change the variables that they
// are given, and after each change it asks Plan what that comes to.
type ExportDialog struct {
	Title string
	Name  string // of the file, without an extension
	Plan  func() (ExportPlan, error)

	summary *widget.Label
	confirm *widget.Button
	canvas  fyne.Canvas
}

// Radio returns a choice of one among some labels. choice is the index of the chosen one.
func Radio[Choice ~int](d *ExportDialog, choice *Choice, labels ...string) *RadioGroup[Choice] {
	g := &RadioGroup[Choice]{Content: &widget.RadioGroup{Options: labels, Selected: labels[*choice], Horizontal: true, Required: true}}
	g.Content.OnChanged = func(label string) {
		*choice = Choice(slices.Index(labels, label))
		if g.OnChanged != nil {
			g.OnChanged()
		}
		d.summarize()
		if _, typing := d.canvas.Focused().(*controls.Entry); !typing {
			d.canvas.Unfocus() // so that Return confirms
		}
	}
	return g
}

// RadioGroup is a choice of one among some values.
type RadioGroup[Choice ~int] struct {
	Content   *widget.RadioGroup
	OnChanged func() // may be nil
}

// Choose changes the choice as a click would.
func (g *RadioGroup[Choice]) Choose(c Choice) { g.Content.SetSelected(g.Content.Options[c]) }

// Select returns a drop-down list.
func (d *ExportDialog) Select(options []string, chosen int, onChosen func(int)) *widget.Select {
	return controls.NewSelect(options, chosen, func(i int) {
		onChosen(i)
		d.summarize()
	})
}

// Check returns a check box.
func (d *ExportDialog) Check(label string, choice *bool) *widget.Check {
	return &widget.Check{Text: label, Checked: *choice, OnChanged: func(on bool) {
		*choice = on
		d.summarize()
	}}
}

// Entry returns a text field, in which Return confirms the dialog. Typing in it also calls each of implied.
func (d *ExportDialog) Entry(choice *string, implied ...func()) *controls.Entry {
	e := controls.NewEntry()
	e.Text, e.OnSubmitted = *choice, func(string) { d.confirm.OnTapped() }
	e.OnChanged = func(typed string) {
		*choice = typed
		for _, f := range implied {
			f()
		}
		d.summarize()
	}
	return e
}

// Show opens the dialog, with the keyboard in one of its fields unless that is nil.
func (d *ExportDialog) Show(sh *Shell, focus *controls.Entry, items ...*widget.FormItem) {
	d.canvas, d.summary = sh.Window.Canvas(), &widget.Label{Wrapping: fyne.TextWrapWord}
	d.confirm = &widget.Button{Text: "Export…", Importance: widget.HighImportance, OnTapped: func() {
		if plan, err := d.Plan(); err == nil {
			controls.Dismiss(sh.Window.Canvas())
			sh.Files.AskWrite(d.Title, Export, d.Name, plan)
		}
	}}
	var box *controls.Dialog
	box = controls.NewDialog(d.Title, container.NewVBox(widget.NewForm(items...), controls.Sized(0, 48, d.summary)), widget.NewButton("Cancel", func() { box.Dismiss() }), d.confirm)
	d.summarize()
	box.OnKey(fyne.KeyReturn, d.confirm.OnTapped)
	sh.Dialogs.Open(box)
	if focus != nil {
		sh.Window.Canvas().Focus(focus)
		focus.SelectAll()
	}
}

func (d *ExportDialog) summarize() {
	if plan, err := d.Plan(); err != nil {
		controls.ShowNote(d.summary, controls.Sentence(err), widget.DangerImportance)
		d.confirm.Disable()
	} else {
		controls.ShowText(d.summary, plan.Summary)
		d.confirm.Enable()
	}
}
