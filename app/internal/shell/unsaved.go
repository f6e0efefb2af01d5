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
func (p *Page) Unsaved() bool { return slices.Contains(p.settings.unsaved, string(p.world.ID)) }

// SetUnsaved says whether it does.
func (p *Page) SetUnsaved(unsaved bool) {
	if unsaved == p.Unsaved() {
		return
	} else if unsaved {
		p.settings.unsaved = append(p.settings.unsaved, string(p.world.ID))
	} else {
		p.settings.unsaved = slices.DeleteFunc(p.settings.unsaved, func(w string) bool { return w == string(p.world.ID) })
	}
	p.memento.SaveSoon()
}

// Discarding does something that replaces the page's work, once any edits are saved or the user has let them go.
func (p *Page) Discarding(replace func()) {
	if !p.Unsaved() {
		replace()
		return
	}
	question := widget.NewLabel("There are unsaved changes to “" + text.Shorten(p.title, 50) + "”.")
	box := dialog.NewCustomWithoutButtons("Save your changes?", question, p.Window)
	save := func() { box.Hide(); p.Save(replace) }
	discard := func() { box.Hide(); replace() }
	box.SetButtons([]fyne.CanvasObject{
		widget.NewButton("Cancel", box.Hide), widget.NewButton("Discard (D)", discard),
		&widget.Button{Text: "Save", Importance: widget.HighImportance, OnTapped: save},
	})
	p.Window.Canvas().Unfocus()
	box.Show()
	p.onKey(fyne.KeyReturn, save)
	p.onKey(fyne.KeyD, discard)
}

// askToClose closes the window. Edits come back at the next start, so it asks only if they cannot be kept.
func (sh *Shell) askToClose() {
	if i := slices.IndexFunc(sh.pages, func(p *Page) bool { return p.tab != nil && p.Unsaved() }); i >= 0 && sh.forgetful {
		controls.Dismiss(sh.Window.Canvas())
		page := sh.pages[i]
		sh.turnTo(page, nil)
		page.Discarding(func() { page.SetUnsaved(false); sh.askToClose() })
	} else {
		sh.Window.Close()
	}
}

// rescue keeps the last state's edits among the recent files, when the command line names something else to open.
func (p *Page) rescue() (notice string) {
	kept := filepath.Join(p.stateFolder, time.Now().Format("unsaved-20060102-150405-")+p.world.StateFile)
	if !p.Unsaved() || p.stateFolder == "" || os.Rename(filepath.Join(p.stateFolder, p.world.StateFile), kept) != nil {
		return ""
	}
	p.SetUnsaved(false)
	p.NoteRecent(kept)
	return "Your unsaved changes from last time are under Open Recent in the File menu"
}
