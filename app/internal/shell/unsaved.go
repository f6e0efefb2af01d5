package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/internal/text"
)

// Unsaved reports whether the page holds edits that are in no file of the user's. That outlasts a restart, as they do.
func (p *Page) Unsaved() bool {
	return slices.Contains(p.State.ownSettings.Value().unsaved, string(p.info.World))
}

// SetUnsaved says whether it does.
func (p *Page) SetUnsaved(unsaved bool) {
	if world := string(p.info.World); unsaved != p.Unsaved() {
		p.State.ownSettings.Change(func(s *settings) { s.setUnsaved(world, unsaved) })
		p.SetTitle(p.title)
	}
}

// ConfirmDiscard calls replace, which replaces the page's work. It asks first only if there are
// unsaved edits that Undo would not bring back.
func (p *Page) ConfirmDiscard(replace func()) {
	switch title := p.title; {
	case !p.Unsaved():
		replace()
	case p.UndoRestores:
		replace()
		p.Notices.Show("Undo brings back your unsaved “" + text.Shorten(title, 50) + "”")
	default:
		p.askToSave(replace)
	}
}

// askToSave calls then once the edits are saved, or the user has let them go.
func (p *Page) askToSave(then func()) {
	question := widget.NewLabel("There are unsaved changes to “" + text.Shorten(p.title, 50) + "”.")
	p.Dialogs.Show("Save your changes?", question, fyne.Size{}, CancelButton,
		DialogButton{Label: "Discard (D)", Key: fyne.KeyD, Run: then},
		DialogButton{Label: "Save", Key: fyne.KeyReturn, Run: func() { p.tab.Save(then) }})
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
	page.askToSave(func() {
		page.SetUnsaved(false)
		l.askToClose()
	})
}
