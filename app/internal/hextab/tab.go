// Package hextab is the Hex world in the window. It has two modes: the savanna that the 7-coloring
// schedules, and a lab that shows why that is safe.
package hextab

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"truce/app/internal/document"
	"truce/app/internal/shell"
	"truce/app/internal/viewer"
	"truce/internal/tomlfile"
	"truce/sim/hex"
	"truce/sim/hex/hexpicture"
)

// Info is the tab's entry in the window.
var Info = shell.TabInfo{World: document.Hex, Label: "Hex", Hint: "Seven colors let a million cells act at once", StateFile: savannaFile, New: newTab}

const savannaFile = "hex.truce"

// Tab holds the modes. Everything here happens on the main goroutine.
type Tab struct {
	page      *shell.Page
	modes     *shell.Choices
	savanna   *savannaMode
	lab       *lab
	stateFile *shell.StateFile
}

const (
	inSavanna = iota
	inLab
)

// mode is what fills the page.
type mode interface {
	parts() (sidebar, main fyne.CanvasObject, menus shell.Menus)
	// shown brings it up to date when it has come into view.
	shown()
}

func newTab(page *shell.Page) shell.Tab {
	t := &Tab{page: page}
	t.modes = page.Controls.Choices(t.enter,
		shell.Option{Label: "Savanna", Hint: "Grass, zebras and lions on the 7-coloring", Key: fyne.KeyS},
		shell.Option{Label: "Coloring Lab", Hint: "Why seven colors, and not fewer", Key: fyne.KeyL})
	t.stateFile = page.State.File("hex.toml", t.settings)
	t.savanna, t.lab = newSavannaMode(t), newLab(t)
	first := inSavanna
	t.stateFile.Load(func(data []byte) error { return t.parseSettings(data, &first) })
	t.modes.Show(first)
	return t
}

// View implements shell.Tab.
func (t *Tab) View() shell.View {
	sidebar, main, menus := t.mode().parts()
	menus.View = slices.Concat(t.modes.Commands(""), []shell.Command{{}}, menus.View)
	return shell.View{Sidebar: container.NewBorder(t.modes.Content, nil, nil, nil, sidebar), Main: main, Menus: menus}
}

// Start implements shell.Tab.
func (t *Tab) Start(doc *document.Document) {
	if doc != nil {
		t.enter(inSavanna)
	} else {
		t.Refresh()
	}
	t.savanna.start(doc)
}

// Save implements shell.Tab.
func (t *Tab) Save(saved func()) { t.savanna.askSave(saved) }

// Refresh implements shell.Tab.
func (t *Tab) Refresh() { t.mode().shown() }

// Pause implements shell.Tab.
func (t *Tab) Pause() { t.savanna.runner.Pause() }

func (t *Tab) mode() mode { return []mode{inSavanna: t.savanna, inLab: t.lab}[t.modes.Chosen()] }

func (t *Tab) showing(r int) bool { return t.page.InFront() && t.modes.Chosen() == r }

func (t *Tab) enter(r int) {
	t.modes.Show(r)
	t.page.ChangeView()
	t.mode().shown()
	t.stateFile.SaveSoon()
}

// Load implements shell.Tab.
func (t *Tab) Load(doc document.Document) {
	t.enter(inSavanna)
	t.savanna.load(doc)
}

// Close implements shell.Tab.
func (t *Tab) Close() error { return errors.Join(t.savanna.close(), t.stateFile.Close()) }

const settingsFormat = 1

func (t *Tab) settings() []byte {
	f := t.lab.scene.Formula
	return fmt.Appendf(nil, "format = %d\nlab = %t\na = %d\nb = %d\nd = %d\ncolors = %d\n", settingsFormat, t.modes.Chosen() == inLab, f.A, f.B, f.D, f.Colors)
}

func (t *Tab) parseSettings(data []byte, mode *int) error {
	file, err := tomlfile.Parse(data, settingsFormat)
	if err != nil {
		return err
	}
	lab, numbers := false, [4]int64{}
	err = tomlfile.Get(file, "lab", "true or false", &lab)
	for i, key := range []string{"a", "b", "d", "colors"} {
		if err = errors.Join(err, tomlfile.Get(file, key, "a whole number", &numbers[i])); numbers[i] < int64(i/3) || numbers[i] > int64(hexpicture.MaxColors) {
			err = errors.Join(err, fmt.Errorf("%s is out of range", key))
		}
	}
	if err != nil {
		return err
	}
	if t.lab.scene.Formula = (hex.Formula{A: int(numbers[0]), B: int(numbers[1]), D: int(numbers[2]), Colors: int(numbers[3])}); lab {
		*mode = inLab
	}
	return nil
}

// cellAt is the CellAt of both modes' subjects.
func cellAt(x, y float64) image.Point {
	c := hexpicture.CellAt(x, y)
	return image.Pt(c.Col, c.Row)
}

func pointed(camera *viewer.Camera) *hex.Cell {
	if p, ok := camera.Pointed(); ok {
		return &hex.Cell{Col: p.X, Row: p.Y}
	}
	return nil
}
