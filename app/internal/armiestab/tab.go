// Package armiestab is the Armies world in the window: the square, and beside it the armies' areas,
// the selection, and the tools that improve a layout.
package armiestab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"truce/app/internal/document"
	"truce/app/internal/editor"
	"truce/app/internal/shell"
	"truce/armies"
	"truce/armies/edit"
	"truce/internal/count"
	"truce/widgets"
)

// Info is the tab's entry in the window.
var Info = shell.TabInfo{World: document.Armies, Label: "Armies", Hint: "Peaceful armies of queens share a square", StateFile: "armies.toml", New: newTab}

const firstLayout = "five-pinwheel"

// tab holds the layout and the controls that show it. Only the main goroutine uses it.
type tab struct {
	page      *shell.Page
	editor    editor.Editor[armies.Layout]
	stateFile *shell.StateFile
	selected  edit.Handle // a part of layout()
	measurer  measurer

	square    *widgets.PolygonEditor
	toolbar   *toolbar
	sidebar   *sidebar
	inspector *inspector
	optimizer *optimizer
	symmetry  *symmetryChoice
	ghost     *ghostRow
	views     *viewChoice

	galleryPending bool // it opens once the recent files have been read
	exportChoices  exportChoices
}

func newTab(page *shell.Page) shell.Tab {
	t := &tab{page: page, exportChoices: defaultExport}
	t.editor = editor.Editor[armies.Layout]{Page: page, Noun: "Layout", Name: armies.Layout.Title, OnChanged: t.layoutChanged}
	t.stateFile = page.WorkFile(func() []byte { return t.editor.Now().Bookmark() })
	t.measurer.tab = t
	t.square = newSquare(t)
	t.toolbar = newToolbar(t)
	t.inspector = newInspector(t)
	t.symmetry = newSymmetryChoice(t)
	t.optimizer = newOptimizer(t)
	t.ghost = newGhostRow(t)
	t.views = newViewChoice(t)
	t.sidebar = newSidebar(t, t.ghost.content, t.inspector.content, t.optimizer.content)
	return t
}

// View implements shell.Tab.
func (t *tab) View() shell.View {
	main := container.NewBorder(t.toolbar.content, nil, nil, nil, t.square)
	return t.views.view(shell.View{Sidebar: t.sidebar.content, Main: main, Panels: []fyne.CanvasObject{t.toolbar.content}, Menus: t.menus()})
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

// Refresh implements shell.Tab. The theme may have changed.
func (t *tab) Refresh() {
	t.square.Refresh()
	t.views.refresh()
	t.optimizer.showSearch()
}

// Pause implements shell.Tab. Nothing here runs on a backend.
func (t *tab) Pause() {}

// Close implements shell.Tab.
func (t *tab) Close() error { return t.stateFile.Close() }

// Load implements shell.Tab.
func (t *tab) Load(doc document.Document) {
	t.selected = edit.Handle{}
	t.toolbar.setDrawing(false)
	t.editor.Load(doc.Content.(document.Layout).Layout, doc)
	t.square.Fit()
	if t.views.showsBoard() {
		t.views.board.open()
	}
}

func (t *tab) loadLayout(l armies.Layout) {
	t.page.ConfirmDiscard(func() { t.Load(document.Document{Content: document.Layout{Layout: l}}) })
}

// layout returns what is being edited, which during a drag is not yet in the undo history.
func (t *tab) layout() armies.Layout {
	if t.square.Dragging() {
		return t.square.Layout()
	}
	return t.editor.Now()
}

// change makes an edit and selects a part of the result, or else says why it cannot. Edits in a row
// with the same gesture are one undo step.
func (t *tab) change(l armies.Layout, selected edit.Handle, gesture string) (accepted bool) {
	err := l.Validate()
	changed := false
	if err == nil {
		t.page.Notices.Clear()
		t.selected = selected
		changed = t.editor.Edit(edit.UpdateCredit(l, t.editor.Now()), gesture)
	} else {
		t.page.Notices.ShowError(err)
	}
	if !changed {
		t.square.SetLayout(t.editor.Now(), t.selected)
		t.showLayout()
	}
	return err == nil
}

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
	l := t.editor.Now()
	t.square.SetLayout(l, t.selected)
	t.optimizer.layoutChanged()
	t.sidebar.armies.layoutChanged(l)
	t.sidebar.showCaptions(l)
	t.symmetry.layoutChanged()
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
	t.showHint()
}
