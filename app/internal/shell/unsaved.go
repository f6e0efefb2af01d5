package shell

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/internal/text"
)

// Unsaved reports whether the page holds edits that are in no file of the user's. That outlasts a restart, as they do.
func (p *Page) Unsaved() bool { return slices.Contains(p.State.settings.unsaved, string(p.info.World)) }

// SetUnsaved says whether it does.
func (p *Page) SetUnsaved(unsaved bool) {
	if unsaved == p.Unsaved() {
		return
	}
	world := string(p.info.World)
	p.State.changeSettings(func(s *settings) {
		s.unsaved = slices.DeleteFunc(s.unsaved, func(other string) bool { return other == world })
		if unsaved {
			s.unsaved = append(s.unsaved, world)
		}
	})
}

// ConfirmDiscard calls replace, which replaces the page's work, once any edits are saved or the user has let them go.
func (p *Page) ConfirmDiscard(replace func()) {
	if !p.Unsaved() {
		replace()
		return
	}
	question := widget.NewLabel("There are unsaved changes to “" + text.Shorten(p.title, 50) + "”.")
	box := dialog.NewCustomWithoutButtons("Save your changes?", question, p.Window)
	save := func() {
		box.Hide()
		p.tab.Save(replace)
	}
	discard := func() {
		box.Hide()
		replace()
	}
	box.SetButtons([]fyne.CanvasObject{
		widget.NewButton("Cancel", box.Hide), widget.NewButton("Discard (D)", discard),
		&widget.Button{Text: "Save", Importance: widget.HighImportance, OnTapped: save},
	})
	p.Window.Canvas().Unfocus()
	box.Show()
	p.Dialogs.onKey(fyne.KeyReturn, save)
	p.Dialogs.onKey(fyne.KeyD, discard)
}

// askToClose closes the window. Edits come back at the next start, so it asks only if they cannot be kept.
func (l *pageList) askToClose() {
	i := slices.IndexFunc(l.all, func(p *Page) bool { return p.tab != nil && p.Unsaved() })
	if i < 0 || !l.shell.State.failed {
		l.shell.Window.Close()
		return
	}
	page := l.all[i]
	controls.Dismiss(l.shell.Window.Canvas())
	l.show(page, nil)
	page.ConfirmDiscard(func() {
		page.SetUnsaved(false)
		l.askToClose()
	})
}

// keepUnsavedAsRecent moves the last state's edits among the recent files, when the command line
// names something else to open. It reports whether there were any.
func (p *Page) keepUnsavedAsRecent() bool {
	if !p.Unsaved() || p.State.path == "" {
		return false
	}
	kept := filepath.Join(p.State.path, time.Now().Format("unsaved-20060102-150405-")+p.info.StateFile)
	err := os.Rename(filepath.Join(p.State.path, p.info.StateFile), kept)
	if err != nil {
		return false
	}
	p.SetUnsaved(false)
	p.Files.NoteRecent(kept)
	return true
}
