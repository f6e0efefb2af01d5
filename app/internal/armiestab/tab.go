// Package armiestab is the Armies world in the window: the armies and their areas on the left, the
// square in the middle, and the tools on the right.
package armiestab

import (
	"fmt"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/document"
	"truce/app/internal/editor"
	"truce/app/internal/shell"
	"truce/armies"
	"truce/armies/edit"
	"truce/internal/count"
	"truce/widgets"
)

// Info is the tab's entry in the window.
var Info = shell.TabInfo{World: document.Armies, Label: "Armies", Hint: "Peaceful armies of queens share a square", StateFile: stateFile, New: newTab}

const (
	stateFile   = "armies.toml"
	firstLayout = "five-pinwheel"
	toolsWidth  = 250
)

// Tab holds the world's state. Everything here happens on the main goroutine.
type Tab struct {
	shell    *shell.Page
	desk     editor.Editor[armies.Layout]
	memento  *shell.StateFile
	selected edit.Handle // a part of layout()

	sidebar   *sidebar
	toolbar   *toolbar
	field     *widgets.PolygonEditor
	inspector *inspector
	improver  *improver
	surveyor  surveyor
	exporting exportChoices
}

func newTab(page *shell.Page) shell.Tab {
	t := &Tab{shell: page, exporting: defaultExport}
	t.desk = editor.Editor[armies.Layout]{Page: page, Noun: "Layout", Name: armies.Layout.Title, OnChanged: t.deskChanged}
	t.memento = page.State.File(stateFile, func() []byte { return t.desk.Now().Bookmark() })
	t.surveyor.tab = t
	t.sidebar = newSidebar(t)
	t.field = newLayoutView(t)
	t.toolbar = newToolbar(t)
	t.inspector = newInspector(t)
	t.improver = newImprover(t)
	return t
}

// View implements shell.Tab.
func (t *Tab) View() shell.View {
	tools := container.NewBorder(container.NewVBox(t.inspector.content, widget.NewSeparator()), nil, nil, nil, t.improver.content)
	right := container.NewHBox(widget.NewSeparator(), container.NewPadded(controls.Sized(toolsWidth, 0, tools)))
	main := container.NewBorder(nil, nil, nil, right,
		container.NewBorder(container.NewPadded(t.toolbar.content), nil, nil, nil, t.field))
	return shell.View{Sidebar: t.sidebar.content, Main: main, Menus: t.menus()}
}

// Start implements shell.Tab.
func (t *Tab) Start(doc *document.Document) {
	var last armies.Layout
	found := t.memento.Load(func(data []byte) (err error) {
		last, err = armies.ParseBookmark(data)
		return err
	})
	if !found {
		last, _ = armies.Preset(firstLayout) // it is built in
	}
	t.desk.Start(last)
	if doc != nil {
		t.Load(*doc)
	} else {
		t.deskChanged()
	}
}

// Save implements shell.Tab.
func (t *Tab) Save(saved func()) { t.desk.Save(saved) }

// Refresh implements shell.Tab. Nothing here depends on a backend, or goes stale while it is hidden.
func (t *Tab) Refresh() {}

// Pause implements shell.Tab. Nothing here runs on a backend.
func (t *Tab) Pause() {}

// Close implements shell.Tab.
func (t *Tab) Close() error { return t.memento.Close() }

// Load implements shell.Tab.
func (t *Tab) Load(doc document.Document) {
	t.selected = edit.Handle{}
	t.desk.Load(doc.Content.(document.Layout).Layout, doc)
	t.field.Fit()
}

func (t *Tab) loadLayout(l armies.Layout) {
	t.shell.ConfirmDiscard(func() { t.Load(document.Document{Content: document.Layout{Layout: l}}) })
}

// layout returns what is on the screen, which during a drag is not yet on the desk.
func (t *Tab) layout() armies.Layout {
	if t.field.Dragging() {
		return t.field.Layout()
	}
	return t.desk.Now()
}

// change makes an edit and selects a part of the result, or else says why it cannot. Edits in a row
// with the same gesture are one undo step.
func (t *Tab) change(l armies.Layout, selected edit.Handle, gesture string) (ok bool) {
	if err := l.Validate(); err != nil {
		t.complain(err)
		return false
	}
	t.shell.Status.SetNotice("")
	t.selected = selected
	if !t.desk.Edit(edit.UpdateCredit(l, t.desk.Now()), gesture) {
		t.field.SetLayout(t.desk.Now(), selected)
		t.showLayout()
	}
	return true
}

func (t *Tab) complain(err error) { t.shell.Status.SetNotice(controls.Sentence(err)) }

func (t *Tab) choose(h edit.Handle) {
	if t.field.Dragging() {
		return
	}
	if t.selected = h; !t.improver.searching() {
		t.desk.EndGesture()
	}
	t.showSelection()
}

// deskChanged lets go of whatever was working on the layout before.
func (t *Tab) deskChanged() {
	t.field.SetLayout(t.desk.Now(), t.selected)
	t.improver.overtake()
	t.sidebar.showCaptions(t.layout())
	t.memento.SaveSoon()
	t.showLayout()
}

func (t *Tab) showLayout() {
	l := t.layout()
	t.selected = t.selected.Within(l)
	camps, vertices := 0, 0
	for _, army := range l.Armies {
		for _, camp := range army.Camps {
			camps, vertices = camps+1, vertices+len(camp)
		}
	}
	t.shell.SetFacts(fmt.Sprintf("%d armies  ·  %s  ·  %s vertices", len(l.Armies), count.Of(int64(camps), "camp"), count.Full(int64(vertices))))
	t.sidebar.armies.show(l)
	t.surveyor.request()
	t.showSelection()
}

func (t *Tab) showSelection() {
	t.sidebar.armies.showGauges()
	t.inspector.show()
	t.field.SetSelected(t.selected)
}
