package shell

import (
	"fyne.io/fyne/v2"

	"truce/app/internal/controls"
	"truce/app/internal/document"
)

// TabInfo is an entry in the row of tabs.
type TabInfo struct {
	World       document.World
	Label, Hint string
	StateFile   string // the name of the file in the state folder that holds its work
	// New builds the tab, when it is first wanted.
	New func(*Page) Tab
}

// Tab is all that the shell asks of a world.
type Tab interface {
	// View returns what to show. It is called before Start, and after each Page.ChangeView.
	View() View
	// Start brings back the last state, and then opens doc unless that is nil.
	Start(doc *document.Document)
	// Load opens a document of the tab's world.
	Load(document.Document)
	// Save saves the work in a file of the user's, and calls saved if that succeeds.
	Save(saved func())
	// Refresh brings what is shown up to date. It is called when the tab comes back to the front,
	// and when another theme, backend or memory budget may be in force.
	Refresh()
	// Pause stops whatever runs on a backend, because OpenGL has failed.
	Pause()
	// Close stores the state, after the window has closed.
	Close() error
}

// View is what a tab shows while it is in front.
type View struct {
	Sidebar, Main fyne.CanvasObject
	Menus         Menus
	// Panels are the parts of Main that Hide Panels hides along with the sidebar. The tab leaves their visibility alone.
	Panels []fyne.CanvasObject
}

// Page is the shell as one tab sees it. What the tab sets here is shown whenever it is in front.
type Page struct {
	*Shell
	// OnUse is called before any key, command or control of the shell's acts on the page. It may be nil.
	OnUse func()
	// UndoRestores says that Undo brings the work back after it has been replaced.
	UndoRestores bool

	info         TabInfo
	button       *controls.Option
	tab          Tab // nil until it is first shown
	view         View
	title, facts string
	workFile     *StateFile // nil unless the tab has asked for it
	path         string     // of the user's file that the work belongs to
}

// InFront reports whether the page is the one that is shown.
func (p *Page) InFront() bool { return p.pages.front == p }

// ChangeView tells that the tab's View has changed. The page must be in front.
func (p *Page) ChangeView() {
	p.view = p.tab.View()
	p.pages.present()
}

// SetTitle names what the page shows. The window's title also marks unsaved work.
func (p *Page) SetTitle(title string) {
	p.title = title
	if p.Unsaved() {
		title += " (edited)"
	}
	if p.InFront() {
		p.Window.SetTitle(title + " - Truce")
	}
}

// SetFacts sets the text on the left of the status bar.
func (p *Page) SetFacts(facts string) {
	p.facts = facts
	if p.InFront() {
		p.Status.setFacts(facts)
	}
}
