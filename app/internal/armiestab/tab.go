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
var Info = shell.TabInfo{World: document.Armies, Label: "Armies", Hint: "Peaceful armies of queens share a square", StateFile: stateFileName, New: newTab}

const (
	stateFileName = "armies.toml"
	firstLayout   = "five-pinwheel"
	toolsWidth    = 250
)

// tab holds the layout and the controls that show it. Only the main goroutine uses it.
type tab struct {
	page      *shell.Page
	editor    editor.Editor[armies.Layout]
	stateFile *shell.StateFile
	selected  edit.Handle // a part of layout()

	sidebar       *sidebar
	toolbar       *toolbar
	square        *widgets.PolygonEditor
	inspector     *inspector
	optimizer     *optimizer
	measurer      measurer
	exportChoices exportChoices
}

func newTab(page *shell.Page) shell.Tab {
	t := &tab{page: page, exportChoices: defaultExport}
	t.editor = editor.Editor[armies.Layout]{Page: page, Noun: "Layout", Name: armies.Layout.Title, OnChanged: t.layoutChanged}
	t.stateFile = page.WorkFile(func() []byte { return t.editor.Now().Bookmark() })
	t.measurer.tab = t
	t.sidebar = newSidebar(t)
	t.square = newSquare(t)
	t.toolbar = newToolbar(t)
	t.inspector = newInspector(t)
	t.optimizer = newOptimizer(t)
	return t
}

// View implements shell.Tab.
func (t *tab) View() shell.View {
	tools := container.NewBorder(container.NewVBox(t.inspector.content, widget.NewSeparator()), nil, nil, nil, t.optimizer.content)
	right := container.NewHBox(widget.NewSeparator(), container.NewPadded(controls.Sized(toolsWidth, 0, tools)))
	main := container.NewBorder(nil, nil, nil, right,
		container.NewBorder(container.NewPadded(t.toolbar.content), nil, nil, nil, t.square))
	return shell.View{Sidebar: t.sidebar.content, Main: main, Menus: t.menus()}
}

// Start implements shell.Tab.
func (t *tab) Start(doc *document.Document) {
	var last armies.Layout
	found := t.stateFile.Load(func(data []byte) (err error) {
		last, err = armies.ParseBookmark(data)
		return err
	})
	if !found {
		last, _ = armies.Preset(firstLayout) // it is built in
	}
	t.editor.Start(last)
	if doc != nil {
		t.Load(*doc)
	} else {
		t.layoutChanged()
	}
}

// Save implements shell.Tab.
func (t *tab) Save(saved func()) { t.editor.Save(saved) }

// Refresh implements shell.Tab. Nothing here depends on a backend, or goes stale while it is hidden.
func (t *tab) Refresh() {}

// Pause implements shell.Tab. Nothing here runs on a backend.
func (t *tab) Pause() {}

// Close implements shell.Tab.
func (t *tab) Close() error { return t.stateFile.Close() }

// Load implements shell.Tab.
func (t *tab) Load(doc document.Document) {
	t.selected = edit.Handle{}
	t.editor.Load(doc.Content.(document.Layout).Layout, doc)
	t.square.Fit()
}

func (t *tab) loadLayout(l armies.Layout) {
	t.page.ConfirmDiscard(func() { t.Load(document.Document{Content: document.Layout{Layout: l}}) })
}

// layout returns what is on the screen, which during a drag is not yet in the undo history.
func (t *tab) layout() armies.Layout {
	if t.square.Dragging() {
		return t.square.Layout()
	}
	return t.editor.Now()
}

// change makes an edit and selects a part of the result, or else says why it cannot. Edits in a row
// with the same gesture are one undo step.
func (t *tab) change(l armies.Layout, selected edit.Handle, gesture string) (ok bool) {
	if err := l.Validate(); err != nil {
		t.showError(err)
		return false
	}
	t.page.Status.SetNotice("")
	t.selected = selected
	changed := t.editor.Edit(edit.UpdateCredit(l, t.editor.Now()), gesture)
	if !changed {
		t.square.SetLayout(t.editor.Now(), selected)
		t.showLayout()
	}
	return true
}

func (t *tab) showError(err error) { t.page.Status.SetNotice(controls.Sentence(err)) }

func (t *tab) selectPart(h edit.Handle) {
	if t.square.Dragging() {
		return
	}
	t.selected = h
	if !t.optimizer.searching() {
		t.editor.EndGesture()
	}
	t.showSelection()
}

// layoutChanged shows the editor's new layout, and stops any work on the old one.
func (t *tab) layoutChanged() {
	t.square.SetLayout(t.editor.Now(), t.selected)
	t.optimizer.layoutChanged()
	t.sidebar.showCaptions(t.layout())
	t.showLayout()
}

func (t *tab) showLayout() {
	l := t.layout()
	t.selected = t.selected.Within(l)
	camps, vertices := 0, 0
	for _, army := range l.Armies {
		for _, camp := range army.Camps {
			camps, vertices = camps+1, vertices+len(camp)
		}
	}
	t.page.SetFacts(fmt.Sprintf("%d armies  ·  %s  ·  %s vertices", len(l.Armies), count.Of(int64(camps), "camp"), count.Full(int64(vertices))))
	t.sidebar.armies.show(l)
	t.measurer.request()
	t.showSelection()
}

func (t *tab) showSelection() {
	t.sidebar.armies.showGauges()
	t.inspector.show()
	t.square.SetSelected(t.selected)
}
