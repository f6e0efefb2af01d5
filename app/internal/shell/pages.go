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

// World is an entry in the row of tabs.
type World struct {
	ID          document.World
	Label, Hint string
	StateFile   string // the name of the memento that holds its work
	// Start fills a page, when it is first shown. doc is what to open, or nil for the last state.
	Start func(page *Page, doc *document.Document) Tab
}

// Tab is a world that has started.
type Tab interface {
	// Load opens a document of this world.
	Load(document.Document)
	// Close stores the state, after the window has closed.
	Close() error
}

// Page is one world's share of the window. What it sets is shown whenever it is in front.
type Page struct {
	*Shell
	OnShown func() // called when it comes back to the front
	// Save saves the page's work, and then calls saved.
	Save func(saved func())
	// OnBackendChanged is called when another backend or memory budget may be in force. halt asks for a pause.
	OnBackendChanged func(halt bool)

	world          World
	button         *controls.Button
	tab            Tab
	sidebar, stage fyne.CanvasObject
	ownMenus       []Menu
	title, facts   string
}

// InFront reports whether the page is the one that is shown.
func (p *Page) InFront() bool { return p.front == p }

// Fill sets the page's content and its menus, of which the first is File and the last is Help.
func (p *Page) Fill(sidebar, stage fyne.CanvasObject, menus ...Menu) {
	p.sidebar, p.stage, p.ownMenus = sidebar, stage, menus
	p.present()
}

// SetTitle names what the page shows.
func (p *Page) SetTitle(title string) {
	if p.title = title; p.InFront() {
		p.Window.SetTitle(title + " - Truce")
	}
}

// SetFacts sets the text on the left of the status bar.
func (p *Page) SetFacts(facts string) {
	if p.facts = facts; p.InFront() {
		p.Status.setFacts(facts)
	}
}

func (p *Page) showMenus() {
	worlds := Menu{Title: "World"}
	for i, page := range p.pages {
		page.button.SetSelected(page == p)
		worlds.Commands = append(worlds.Commands, Command{
			Label: page.world.Label, Key: fyne.KeyName(fmt.Sprint(i + 1)), Modifier: fyne.KeyModifierShortcutDefault,
			Run: func() { p.turnTo(page, nil) }, Checked: page.InFront,
		})
	}
	p.setMenus(slices.Insert(slices.Clone(p.ownMenus), len(p.ownMenus)-1, worlds, p.backendMenu()))
}

func (p *Page) present() {
	p.showMenus()
	p.sidebarSlot.Objects, p.stageSlot.Objects = []fyne.CanvasObject{p.sidebar}, []fyne.CanvasObject{p.stage}
	p.sidebarSlot.Refresh()
	p.stageSlot.Refresh()
	p.SetTitle(p.title)
	p.SetFacts(p.facts)
}

func (sh *Shell) layOut(worlds []World) fyne.CanvasObject {
	tabs := container.NewGridWithRows(1)
	for _, world := range worlds {
		page := &Page{Shell: sh, world: world}
		page.button = sh.Button(world.Label, nil, world.Hint, func() { sh.turnTo(page, nil) })
		sh.pages = append(sh.pages, page)
		tabs.Add(page.button)
	}
	// The tabs are over the sidebar alone, so that the picture keeps the window's whole height.
	sh.sidebarSlot, sh.stageSlot = container.NewStack(), container.NewStack()
	sh.welcome = sh.newWelcome()
	column := container.NewBorder(container.NewVBox(tabs, widget.NewSeparator()), nil, nil, nil, sh.sidebarSlot)
	left := container.NewHBox(container.NewPadded(controls.Sized(SidebarWidth, 0, column)), widget.NewSeparator())
	return container.NewBorder(nil, sh.Status.content, left, nil, container.NewStack(sh.stageSlot, sh.welcome))
}

// turnTo brings a page to the front, and opens doc there unless it is nil.
func (sh *Shell) turnTo(page *Page, doc *document.Document) {
	if sh.front != page {
		sh.front, sh.settings.world = page, string(page.world.ID)
		sh.memento.SaveSoon()
		sh.Window.Canvas().Unfocus()
		sh.Status.SetNotice("")
		sh.Status.SetHint("")
		if page.tab == nil {
			page.tab = page.world.Start(page, doc)
			return
		}
		if page.present(); page.OnShown != nil {
			page.OnShown()
		}
	}
	if doc != nil {
		page.tab.Load(*doc)
	}
}

// pageOf returns a world's page, or the first page if there is no such world.
func (sh *Shell) pageOf(world document.World) *Page {
	return sh.pages[max(0, slices.IndexFunc(sh.pages, func(p *Page) bool { return p.world.ID == world }))]
}

func (sh *Shell) closePages() (err error) {
	for _, page := range sh.pages {
		if page.tab != nil {
			err = errors.Join(err, page.tab.Close())
		}
	}
	return err
}
