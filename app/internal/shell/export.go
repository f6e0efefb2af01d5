package shell

import (
	"context"
	"io"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/internal/safefile"
	"truce/internal/savefile"
)

// ExportPlan is a file that is about to be written.
type ExportPlan struct {
	Extension, Summary string
	// Write is called in the background.
	Write func(ctx context.Context, w io.Writer, progress func(done float64)) error
	// Fill is for a folder what Write is for a file. Only one of them is set.
	Fill func(ctx context.Context, folder string, progress func(done float64)) error
	// Written is called after success, unless it is nil.
	Written func()
}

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

// Radio returns a choice of one among some options.
func (d *ExportDialog) Radio(choice *string, options ...string) *widget.RadioGroup {
	return &widget.RadioGroup{Options: options, Selected: *choice, Horizontal: true, Required: true, OnChanged: func(picked string) {
		*choice = picked
		d.summarize()
		if _, typing := d.canvas.Focused().(*controls.Entry); !typing {
			d.canvas.Unfocus() // so that Return confirms
		}
	}}
}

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
			sh.AskWrite(d.Title, "Export", d.Name, plan)
		}
	}}
	box := dialog.NewCustomWithoutButtons(d.Title, container.NewVBox(widget.NewForm(items...), controls.Sized(0, 48, d.summary)), sh.Window)
	box.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", box.Hide), d.confirm})
	d.summarize()
	box.Show()
	if sh.onKey(fyne.KeyReturn, d.confirm.OnTapped); focus != nil {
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

// AskWrite asks for a path and writes a file there, with its progress in the status bar. verb is
// "Save" or "Export".
func (sh *Shell) AskWrite(title, verb, name string, plan ExportPlan) {
	stem := strings.TrimSuffix(verb, "e")
	sh.Choose(controls.FileChooser{Title: title, Verb: verb, Extensions: []string{plan.Extension}, SaveAs: name + plan.Extension}, func(path string) {
		sh.WithProgress(stem+"ing", func(ctx context.Context, progress func(float64)) error {
			if plan.Fill != nil {
				return plan.Fill(ctx, path, progress)
			}
			return safefile.Write(path, func(w io.Writer) error { return plan.Write(ctx, w, progress) })
		}, func(err error) {
			if err != nil {
				sh.Tell("Nothing was "+strings.ToLower(stem)+"ed", controls.Sentence(err))
				return
			}
			if sh.Status.SetNotice(stem + "ed " + path); plan.Extension == savefile.Extension {
				sh.NoteRecent(path)
			}
			if plan.Written != nil {
				plan.Written()
			}
		})
	})
}
