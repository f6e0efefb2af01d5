package shell

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/document"
)

// SidebarWidth is the width of the column on the left.
const SidebarWidth = 372

// pageList is the row of tabs, and the room in which the one in front is shown.
type pageList struct {
	shell         *Shell
	all           []*Page
	front         *Page
	sidebar, main *fyne.Container
}

func newPageList(sh *Shell, tabs []TabInfo) *pageList {
	l := &pageList{shell: sh, sidebar: container.NewStack(), main: container.NewStack()}
	for _, info := range tabs {
		page := &Page{Shell: sh, info: info}
		page.button = sh.Controls.Button(info.Label, nil, info.Hint, func() { l.show(page, nil) })
		l.all = append(l.all, page)
	}
	return l
}

// layOut returns the window's content, with a welcome over the picture.
func (l *pageList) layOut(welcome fyne.CanvasObject) fyne.CanvasObject {
	tabs := container.NewGridWithRows(1)
	for _, page := range l.all {
		tabs.Add(page.button)
	}
	// The tabs are over the sidebar alone, so that the picture keeps the window's whole height.
	column := container.NewBorder(container.NewVBox(tabs, widget.NewSeparator()), nil, nil, nil, l.sidebar)
	left := container.NewHBox(container.NewPadded(controls.Sized(SidebarWidth, 0, column)), widget.NewSeparator())
	return container.NewBorder(nil, l.shell.Status.content, left, nil, container.NewStack(l.main, welcome))
}

// of returns a world's page, or the first page if there is no such world.
func (l *pageList) of(world document.World) *Page {
	return l.all[max(0, slices.IndexFunc(l.all, func(p *Page) bool { return p.info.World == world }))]
}

// started returns the tabs that have been shown.
func (l *pageList) started() (tabs []Tab) {
	for _, page := range l.all {
		if page.tab != nil {
			tabs = append(tabs, page.tab)
		}
	}
	return tabs
}

// showFirst shows a document, or if that is nil, the world that was last in front.
func (l *pageList) showFirst(doc *document.Document) {
	if doc == nil {
		l.show(l.of(document.World(l.shell.State.settings.world)), nil)
		return
	}
	page := l.of(doc.World())
	kept := page.keepUnsavedAsRecent()
	if doc.Path != "" {
		l.shell.Files.NoteRecent(doc.Path)
	}
	l.show(page, doc)
	if kept {
		l.shell.Status.SetNotice("Your unsaved changes from last time are under Open Recent in the File menu")
	}
}

// show brings a page to the front, and opens doc there unless it is nil.
func (l *pageList) show(page *Page, doc *document.Document) {
	if sh := l.shell; l.front != page {
		l.front = page
		sh.State.changeSettings(func(s *settings) { s.world = string(page.info.World) })
		sh.Window.Canvas().Unfocus()
		sh.Status.SetNotice("")
		sh.Status.SetHint("")
		if page.tab == nil {
			page.tab = page.info.New(page)
			page.ChangeView()
			page.tab.Start(doc)
			return
		}
		l.present()
		page.tab.Refresh()
	}
	if doc != nil {
		page.tab.Load(*doc)
	}
}

// present fills the window with the page in front.
func (l *pageList) present() {
	for _, page := range l.all {
		page.button.SetSelected(page == l.front)
	}
	l.showMenus()
	l.sidebar.Objects = []fyne.CanvasObject{l.front.view.Sidebar}
	l.main.Objects = []fyne.CanvasObject{l.front.view.Main}
	l.sidebar.Refresh()
	l.main.Refresh()
	l.front.SetTitle(l.front.title)
	l.front.SetFacts(l.front.facts)
}

func (l *pageList) showMenus() {
	if l.front == nil {
		return
	}
	var worlds []Command
	for i, page := range l.all {
		worlds = append(worlds, Command{
			Label: page.info.Label, Key: fyne.KeyName(fmt.Sprint(i + 1)), Modifier: fyne.KeyModifierShortcutDefault,
			Run: func() { l.show(page, nil) }, Checked: page.InFront,
		})
	}
	own := l.front.view.Menus
	quit := Command{Label: "Quit", Key: fyne.KeyQ, Modifier: fyne.KeyModifierShortcutDefault, Run: l.askToClose, quits: true}
	l.shell.Menus.set([]menu{
		{"File", slices.Concat(own.File, []Command{{}, quit})},
		{"Edit", own.Edit},
		{"Select", own.Select},
		{"View", own.View},
		{"Run", own.Run},
		{"World", worlds},
		{"Backend", l.shell.Backends.commands()},
		{"Help", l.front.helpCommands()},
	})
}

func (l *pageList) close() (err error) {
	for _, tab := range l.started() {
		err = errors.Join(err, tab.Close())
	}
	return err
}
