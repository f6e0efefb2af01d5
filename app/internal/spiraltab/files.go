package spiraltab

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"truce/app/internal/widgets"
	"truce/internal/document"
	"truce/internal/safefile"
	"truce/internal/text"
)

// file is where a scenario is saved.
type file struct {
	path   string // "" if it has never been
	saved  []byte
	saving bool
}

// choose shows a file chooser that starts where the last one ended.
func (t *Tab) choose(c widgets.FileChooser, chosen func(path string)) {
	if c.Folder = t.folder; c.Folder == "" {
		c.Folder, _ = os.Getwd() // if this fails, so does listing it, and the chooser says so
	}
	c.OnChosen = func(path string) {
		t.folder = filepath.Dir(path)
		chosen(path)
	}
	c.Show(t.shell.Window)
}

// fileName suggests a name for a file, from the scenario's.
func (t *Tab) fileName(extension string) string {
	words := strings.FieldsFunc(text.Fold(t.scenario().Name), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
	name := []rune(cmp.Or(strings.Join(words, "-"), "spiral"))
	return string(name[:min(len(name), 48)]) + extension
}

func (t *Tab) askOpen() {
	t.choose(widgets.FileChooser{Title: "Open a scenario or a picture", Verb: "Open", Extensions: []string{".toml", ".png"}}, t.openFile)
}

func (t *Tab) openFile(path string) {
	var doc document.Document
	t.shell.Background(func(context.Context) (err error) {
		doc, err = document.OpenFile(path, document.Spiral)
		return err
	}, func(err error) {
		if err != nil {
			t.shell.Tell("The file was not opened", err.Error())
			return
		}
		t.shell.ClosePopUp()
		t.load(doc)
		t.shell.Status.SetNotice("Opened " + path)
	})
}

func (t *Tab) save() {
	if path := t.history.Now().file.path; path != "" {
		t.saveAs(path)
	} else {
		t.askSaveAs()
	}
}

func (t *Tab) askSaveAs() {
	t.choose(widgets.FileChooser{Title: "Save the scenario", Verb: "Save", Extensions: []string{".toml"}, SaveAs: t.fileName(".toml")}, t.saveAs)
}

func (t *Tab) saveAs(path string) {
	f, data := t.history.Now().file, t.scenario().TOML()
	if f.saving {
		t.shell.Status.SetNotice("Not saved: the last save is still being written")
		return
	}
	f.saving = true
	t.shell.Background(func(context.Context) error { return safefile.WriteBytes(path, data) }, func(err error) {
		if f.saving = false; err != nil {
			t.shell.Tell("The scenario was not saved", widgets.Sentence(err))
			return
		}
		f.path, f.saved = path, data
		t.showTitle()
		t.shell.Status.SetNotice("Saved " + path)
	})
}
