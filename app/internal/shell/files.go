package shell

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"truce/app/internal/controls"
	"truce/app/internal/document"
	"truce/internal/savefile"
	"truce/internal/text"
)

// Choose shows a file chooser that starts where the last one ended.
func (sh *Shell) Choose(c controls.FileChooser, chosen func(path string)) {
	if c.Folder = sh.folder; c.Folder == "" {
		c.Folder, _ = os.Getwd() // if this fails, so does listing it, and the chooser says so
	}
	c.OnChosen = func(path string) {
		sh.folder = filepath.Dir(path)
		chosen(path)
	}
	c.Show(sh.Window)
}

// OpenCommands returns the commands that open a file, in the world that it belongs to.
func (sh *Shell) OpenCommands() []Command {
	return []Command{{Label: "Open…", Key: fyne.KeyO, Modifier: fyne.KeyModifierShortcutDefault, Run: sh.askOpen}, {Label: "Open Recent", submenu: sh.recentMenu}}
}

func (sh *Shell) askOpen() {
	sh.Choose(controls.FileChooser{Title: "Open any file that Truce has written", Verb: "Open", Extensions: []string{".toml", ".png", savefile.Extension}}, sh.open)
}

func (sh *Shell) recentMenu() (commands []Command) {
	for _, path := range sh.settings.recent {
		label := text.Shorten(filepath.Base(path), 48) + " (in " + text.Shorten(filepath.Base(filepath.Dir(path)), 24) + ")"
		commands = append(commands, Command{Label: text.Printable(label), Run: func() { sh.open(path) }})
	}
	return commands
}

// NoteRecent puts a file first among the recent ones.
func (sh *Shell) NoteRecent(path string) {
	const most = 10
	if path, err := filepath.Abs(path); err == nil && utf8.ValidString(path) { // TOML can hold no other
		others := slices.DeleteFunc(sh.settings.recent, func(other string) bool { return other == path })
		sh.settings.recent = append([]string{path}, others[:min(len(others), most-1)]...)
		sh.memento.SaveSoon()
		if sh.front != nil && sh.front.ownMenus != nil {
			sh.front.showMenus()
		}
	}
}

func (sh *Shell) open(path string) {
	var doc document.Document
	opener := document.Opener{Expected: sh.front.world.ID, Memory: sh.Memory}
	sh.WithProgress("Opening", func(ctx context.Context, progress func(float64)) (err error) {
		opener.Progress = progress
		doc, err = opener.OpenFile(ctx, path)
		return err
	}, func(err error) {
		if err != nil {
			sh.Tell("The file was not opened", err.Error())
			return
		}
		sh.NoteRecent(path)
		sh.load(doc, "Opened "+path)
	})
}

// load shows a document in its own world.
func (sh *Shell) load(doc document.Document, notice string) {
	sh.ClosePopUp()
	page := sh.pageOf(doc.World())
	if page.Unsaved() {
		sh.turnTo(page, nil) // to show what is at stake
	}
	page.Discarding(func() {
		sh.turnTo(page, &doc)
		sh.Status.SetNotice(notice)
	})
}

// PasteCommand returns the command that opens the text on the clipboard.
func (sh *Shell) PasteCommand() Command {
	return Command{Label: "Paste Scenario or Layout", Key: fyne.KeyV, Modifier: fyne.KeyModifierShortcutDefault, Run: func() {
		pasted, opener := fyne.CurrentApp().Clipboard().Content(), document.Opener{Expected: sh.front.world.ID, Memory: sh.Memory}
		var doc document.Document
		sh.Background(func(context.Context) (err error) {
			doc, err = opener.Read(strings.NewReader(pasted))
			return err
		}, func(err error) {
			if text.Tidy(pasted) == "" {
				sh.Status.SetNotice("There is no text on the clipboard")
			} else if err != nil {
				sh.Tell("The text was not pasted", controls.Sentence(err))
			} else {
				sh.load(doc, "Pasted")
			}
		})
	}}
}
