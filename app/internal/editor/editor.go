// Package editor keeps what a world is working on: its undo history, and the file that it is saved in.
package editor

import (
	"bytes"
	"cmp"
	"context"
	"path/filepath"

	"fyne.io/fyne/v2"

	"truce/app/internal/controls"
	"truce/app/internal/document"
	"truce/app/internal/shell"
	"truce/internal/safefile"
	"truce/internal/text"
)

// Work is something that is edited and saved. Once an Editor has it, it is never changed in place.
type Work interface{ TOML() []byte }

// Editor is for the main goroutine. Its fields are set before Start.
type Editor[W Work] struct {
	Page      *shell.Page
	Noun      string         // such as "Scenario"
	Name      func(W) string // never empty
	OnChanged func()
	// OwnSaving says that the world itself saves its work, and tells the page whether that is due.
	OwnSaving bool

	history *history[version[W]]
}

// version is what undo brings back.
type version[W Work] struct {
	work W
	file *file // shared by all edits of one work
}

type file struct {
	path   string // "" if the work has never been saved
	saved  []byte // the work as it was last saved or loaded; nil if it has been neither
	saving bool
}

// Start sets the first work.
func (e *Editor[W]) Start(work W) {
	f := &file{}
	if e.Page.Unsaved() {
		f.path = e.Page.RestoredPath()
	} else {
		f.saved = work.TOML()
	}
	e.Page.UndoRestores = true
	e.history = newHistory(version[W]{work, f})
	e.tellPage()
}

// Now returns the work as it stands.
func (e *Editor[W]) Now() W { return e.history.current().work }

// Edit takes a new version of the work, and reports whether it differs. Edits in a row with the same
// gesture, such as the letters of one name, are one undo step. The gesture "" always stands alone.
func (e *Editor[W]) Edit(work W, gesture string) bool {
	now := e.history.current()
	if bytes.Equal(work.TOML(), now.work.TOML()) {
		return false
	}
	e.history.push(version[W]{work, now.file}, gesture)
	e.changed()
	return true
}

// EndGesture makes the next edit a step of its own.
func (e *Editor[W]) EndGesture() { e.history.endGesture() }

// Load replaces the work with that of a document, as an undo step.
func (e *Editor[W]) Load(work W, from document.Document) {
	f := &file{saved: work.TOML()}
	if from.Kind == document.Imported {
		f.saved = nil // it is in no file of Truce's
	} else if from.Kind == document.TextFile && from.Path != "" {
		f.path, _ = filepath.Abs(from.Path) // the next start may be in another folder
	}
	e.history.push(version[W]{work, f}, "")
	e.changed()
}

// Replace is Edit for a work that is no version of the last, and so must not be saved over its file.
func (e *Editor[W]) Replace(work W, gesture string) {
	e.history.push(version[W]{work, &file{}}, gesture)
	e.changed()
}

func (e *Editor[W]) changed() {
	e.Page.Notices.Clear()
	e.tellPage()
	e.OnChanged()
}

// tellPage passes on the title, the file and whether the work is saved in it.
func (e *Editor[W]) tellPage() {
	now := e.history.current()
	title, unsaved := text.Shorten(e.Name(now.work), 60), !bytes.Equal(now.file.saved, now.work.TOML())
	if now.file.path != "" {
		title = filepath.Base(now.file.path)
	}
	e.Page.SetTitle(title)
	e.Page.WorkChanged(now.file.path)
	if !e.OwnSaving {
		e.Page.SetUnsaved(unsaved)
	}
}

const control = fyne.KeyModifierShortcutDefault

// UndoCommands returns the start of the Edit menu.
func (e *Editor[W]) UndoCommands() []shell.Command {
	return []shell.Command{
		{Label: "Undo", Key: fyne.KeyZ, Modifier: control, Run: func() { e.undoOrRedo(-1, "Nothing to undo") }},
		{Label: "Redo", Key: fyne.KeyY, Modifier: control, Run: func() { e.undoOrRedo(1, "Nothing to redo") }},
		{},
	}
}

// SafeColorsCommand returns the command that recolors the work. recolor reports whether there were enough colors.
func (e *Editor[W]) SafeColorsCommand(recolor func() (enough bool)) shell.Command {
	return shell.Command{Label: "Color-Blind-Safe Colors", Run: func() {
		enough := recolor()
		if !enough {
			e.Page.Notices.Show("There are only eight safe colors; tell the rest apart by their letters")
		}
	}}
}

func (e *Editor[W]) undoOrRedo(steps int, otherwise string) {
	moved := e.history.move(steps)
	if moved {
		e.changed()
	} else {
		e.Page.Notices.Show(otherwise)
	}
}

// FileCommands returns the commands that open and save.
func (e *Editor[W]) FileCommands() []shell.Command {
	return append(e.Page.Files.OpenCommands(), []shell.Command{
		{},
		{Label: "Save " + e.Noun, Key: fyne.KeyS, Modifier: control, Run: func() { e.Save(func() {}) }},
		{Label: "Save " + e.Noun + " As…", Key: fyne.KeyS, Modifier: control | fyne.KeyModifierShift, Run: func() { e.askSaveAs(func() {}) }},
	}...)
}

// FileName suggests a name for a file, from the work's.
func (e *Editor[W]) FileName(extension string) string {
	return cmp.Or(text.Slug(e.Name(e.Now())), text.Fold(e.Noun)) + extension
}

// Save saves the work in its file, or asks for one. It calls saved if that succeeds.
func (e *Editor[W]) Save(saved func()) {
	if path := e.history.current().file.path; path != "" {
		e.saveAs(path, saved)
	} else {
		e.askSaveAs(saved)
	}
}

func (e *Editor[W]) askSaveAs(saved func()) {
	e.Page.Files.Choose(controls.FileChooser{Title: "Save the " + text.Fold(e.Noun), Verb: "Save", Extensions: []string{".toml"}, SaveAs: e.FileName(".toml")},
		func(path string) { e.saveAs(path, saved) })
}

func (e *Editor[W]) saveAs(path string, saved func()) {
	f, data := e.history.current().file, e.Now().TOML()
	if f.saving {
		e.Page.Notices.Show("Not saved: the last save is still being written")
		return
	}
	f.saving = true
	e.Page.Tasks.Background(func(context.Context) error { return safefile.WriteBytes(path, data) }, func(err error) {
		f.saving = false
		if err != nil {
			e.Page.Dialogs.Tell("The "+text.Fold(e.Noun)+" was not saved", controls.Sentence(err))
			return
		}
		f.path, f.saved = path, data
		e.tellPage()
		e.Page.Notices.Show("Saved " + path)
		e.Page.Files.NoteRecent(path)
		saved()
	})
}
