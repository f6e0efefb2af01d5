// Package editor keeps what a world is working on: its undo history, and the file that it is saved in.
package editor

import (
	"bytes"
	"cmp"
	"context"
	"path/filepath"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"truce/app/internal/controls"
	"truce/app/internal/document"
	"truce/app/internal/shell"
	"truce/internal/safefile"
	"truce/internal/text"
)

// Work is something that is edited and saved. Once on a desk, it is never changed in place.
type Work interface{ TOML() []byte }

// Editor is for the main goroutine. Its fields are set before Start.
type Editor[W Work] struct {
	Page      *shell.Page
	Noun      string         // such as "Scenario"
	Name      func(W) string // never empty
	OnChanged func()
	// OwnSaving says that the world itself saves its work, and tells the page whether that is due.
	OwnSaving bool

	history *history[draft[W]]
}

// draft is what undo brings back.
type draft[W Work] struct {
	work W
	file *file // shared by all edits of one work
}

type file struct {
	path   string // "" if the work has never been saved
	saved  []byte // the work as it was last saved or loaded; nil if it has been neither
	saving bool
}

// Start puts the first work on the desk.
func (d *Editor[W]) Start(work W) {
	f := &file{}
	if !d.Page.Unsaved() {
		f.saved = work.TOML()
	}
	if d.history = newHistory(draft[W]{work, f}); !d.OwnSaving {
		d.Page.Save = d.save
	}
	d.showTitle()
}

// Now returns the work as it stands.
func (d *Editor[W]) Now() W { return d.history.current().work }

// Edit takes a new version of the work, and reports whether it differs. Edits in a row with the same
// gesture, such as the letters of one name, are one undo step. The gesture "" always stands alone.
func (d *Editor[W]) Edit(work W, gesture string) bool {
	now := d.history.current()
	if bytes.Equal(work.TOML(), now.work.TOML()) {
		return false
	}
	d.history.push(draft[W]{work, now.file}, gesture)
	d.changed()
	return true
}

// EndGesture makes the next edit a step of its own.
func (d *Editor[W]) EndGesture() { d.history.endGesture() }

// Load replaces the work with that of a document, as an undo step.
func (d *Editor[W]) Load(work W, from document.Document) {
	f := &file{saved: work.TOML()}
	if from.Kind == document.TextFile {
		f.path = from.Path
	}
	d.history.push(draft[W]{work, f}, "")
	d.changed()
}

// Replace is Edit for a work that is no version of the last, and so must not be saved over its file.
func (d *Editor[W]) Replace(work W, gesture string) {
	d.history.push(draft[W]{work, &file{}}, gesture)
	d.changed()
}

func (d *Editor[W]) changed() {
	d.Page.Status.SetNotice("")
	d.showTitle()
	d.OnChanged()
}

func (d *Editor[W]) showTitle() {
	now := d.history.current()
	title, unsaved := text.Shorten(d.Name(now.work), 60), !bytes.Equal(now.file.saved, now.work.TOML())
	if now.file.path != "" {
		if title = filepath.Base(now.file.path); unsaved {
			title += " (edited)"
		}
	}
	if d.Page.SetTitle(title); !d.OwnSaving {
		d.Page.SetUnsaved(unsaved)
	}
}

const control = fyne.KeyModifierShortcutDefault

// UndoCommands returns the start of the Edit menu.
func (d *Editor[W]) UndoCommands() []shell.Command {
	return []shell.Command{
		{Label: "Undo", Key: fyne.KeyZ, Modifier: control, Run: func() { d.travel(-1, "Nothing to undo") }},
		{Label: "Redo", Key: fyne.KeyY, Modifier: control, Run: func() { d.travel(1, "Nothing to redo") }},
		{},
	}
}

// ClipboardCommands returns the commands that copy and paste the work as text.
func (d *Editor[W]) ClipboardCommands() []shell.Command {
	return []shell.Command{{Label: "Copy " + d.Noun + " as Text", Key: fyne.KeyC, Modifier: control, Run: func() {
		fyne.CurrentApp().Clipboard().SetContent(string(d.Now().TOML()))
		d.Page.Status.SetNotice("Copied the " + text.Fold(d.Noun) + " as text")
	}}, d.Page.PasteCommand(), {}}
}

// SafeColorsCommand returns the command that recolors the work. recolor reports whether there were enough colors.
func (d *Editor[W]) SafeColorsCommand(recolor func() (enough bool)) shell.Command {
	return shell.Command{Label: "Color-Blind-Safe Colors", Run: func() {
		if !recolor() {
			d.Page.Status.SetNotice("There are only eight safe colors; tell the rest apart by their letters")
		}
	}}
}

func (d *Editor[W]) travel(steps int, otherwise string) {
	if d.history.move(steps) {
		d.changed()
	} else {
		d.Page.Status.SetNotice(otherwise)
	}
}

// FileCommands returns the commands that open and save.
func (d *Editor[W]) FileCommands() []shell.Command {
	return append(d.Page.OpenCommands(), []shell.Command{
		{},
		{Label: "Save " + d.Noun, Key: fyne.KeyS, Modifier: control, Run: func() { d.save(func() {}) }},
		{Label: "Save " + d.Noun + " As…", Key: fyne.KeyS, Modifier: control | fyne.KeyModifierShift, Run: func() { d.askSaveAs(func() {}) }},
	}...)
}

// FileName suggests a name for a file, from the work's.
func (d *Editor[W]) FileName(extension string) string {
	words := strings.FieldsFunc(text.Fold(d.Name(d.Now())), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
	name := []rune(cmp.Or(strings.Join(words, "-"), text.Fold(d.Noun)))
	return string(name[:min(len(name), 48)]) + extension
}

func (d *Editor[W]) save(saved func()) {
	if path := d.history.current().file.path; path != "" {
		d.saveAs(path, saved)
	} else {
		d.askSaveAs(saved)
	}
}

func (d *Editor[W]) askSaveAs(saved func()) {
	d.Page.Choose(controls.FileChooser{Title: "Save the " + text.Fold(d.Noun), Verb: "Save", Extensions: []string{".toml"}, SaveAs: d.FileName(".toml")},
		func(path string) { d.saveAs(path, saved) })
}

func (d *Editor[W]) saveAs(path string, saved func()) {
	f, data := d.history.current().file, d.Now().TOML()
	if f.saving {
		d.Page.Status.SetNotice("Not saved: the last save is still being written")
		return
	}
	f.saving = true
	d.Page.Background(func(context.Context) error { return safefile.WriteBytes(path, data) }, func(err error) {
		if f.saving = false; err != nil {
			d.Page.Tell("The "+text.Fold(d.Noun)+" was not saved", controls.Sentence(err))
			return
		}
		f.path, f.saved = path, data
		d.showTitle()
		d.Page.Status.SetNotice("Saved " + path)
		d.Page.NoteRecent(path)
		saved()
	})
}
