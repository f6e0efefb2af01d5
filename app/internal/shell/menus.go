package shell

import (
	"cmp"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"truce/app/internal/controls"
)

// MenuBar shows commands in menus, and runs them when their keys are pressed.
type MenuBar struct {
	window  fyne.Window
	dialogs *Dialogs
	onUsed  func()

	bar      *fyne.MainMenu
	commands []Command
	items    []*fyne.MenuItem // one for each command
}

type menu struct {
	title    string
	commands []Command
}

// set replaces the menus, and with them the keys.
func (m *MenuBar) set(menus []menu) {
	m.bar, m.commands, m.items = fyne.NewMainMenu(), nil, nil
	for _, menu := range menus {
		var items []*fyne.MenuItem
		for _, c := range menu.commands {
			items = append(items, m.item(c))
		}
		if items != nil {
			m.bar.Items = append(m.bar.Items, fyne.NewMenu(menu.title, items...))
		}
		m.commands = append(m.commands, menu.commands...)
		m.items = append(m.items, items...)
	}
	m.window.SetMainMenu(m.bar)
	m.window.Canvas().SetOnTypedKey(m.typedKey)
	m.window.Canvas().SetOnTypedRune(m.typedRune)
}

func (m *MenuBar) item(c Command) *fyne.MenuItem {
	if c.submenu != nil {
		item := &fyne.MenuItem{Label: c.Label, Disabled: true}
		for _, child := range c.submenu() {
			item.Disabled, item.ChildMenu = false, cmp.Or(item.ChildMenu, &fyne.Menu{})
			item.ChildMenu.Items = append(item.ChildMenu.Items, m.item(child))
		}
		return item
	} else if c.Run == nil {
		return fyne.NewMenuItemSeparator()
	}
	item := fyne.NewMenuItem(c.Label, func() { m.run(c) })
	item.IsQuit, item.Checked = c.quits, c.Checked != nil && c.Checked()
	switch command := c.Modifier == fyne.KeyModifierShortcutDefault; {
	case command && c.Key == fyne.KeyZ: // Fyne reports these under names of their own
		item.Shortcut = &fyne.ShortcutUndo{}
	case command && c.Key == fyne.KeyY:
		item.Shortcut = &fyne.ShortcutRedo{}
		shiftUndo := &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: c.Modifier | fyne.KeyModifierShift}
		m.window.Canvas().AddShortcut(shiftUndo, func(fyne.Shortcut) { item.Action() })
	case command && (c.Key == fyne.KeyC || c.Key == fyne.KeyV):
		item.Shortcut = &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()}
		if c.Key == fyne.KeyV {
			item.Shortcut = &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()}
		}
		item.Action = func() { // the menu gets a key before the field that is being typed in
			if field, typing := m.window.Canvas().Focused().(*controls.Entry); typing {
				field.TypedShortcut(item.Shortcut)
			} else {
				m.run(c)
			}
		}
	case c.Key != "":
		item.Shortcut = &desktop.CustomShortcut{KeyName: c.Key, Modifier: c.Modifier}
	}
	return item
}

// run runs a command, unless a dialog waits for an answer. A pop-up is closed first, since what
// it shows may be about to change.
func (m *MenuBar) run(c Command) {
	m.dialogs.ClosePopUp()
	if !m.dialogs.covered() || c.quits {
		m.window.Canvas().Unfocus()
		m.onUsed()
		c.Run()
	}
}

// RefreshChecks updates the check marks in the menus.
func (m *MenuBar) RefreshChecks() {
	if m.bar == nil {
		return
	}
	for i, c := range m.commands {
		if item := m.items[i]; c.Checked != nil && item.Checked != c.Checked() {
			item.Checked = !item.Checked
			m.bar.Refresh()
		}
	}
}

// Characters are matched as typed, whatever the keyboard's layout, and other keys by name.

func (m *MenuBar) typedKey(e *fyne.KeyEvent) {
	name := e.Name
	if name == fyne.KeyEnter {
		name = fyne.KeyReturn
	}
	if m.dialogs.covered() && name == fyne.KeyEscape {
		controls.Dismiss(m.window.Canvas())
		return
	}
	if len(name) <= 1 { // it comes again as a character
		return
	}
	taken := m.dialogs.takeKey(name)
	if !taken {
		m.press(func(c Command) bool { return c.Key == name || c.AlsoKey == name })
	}
}

func (m *MenuBar) typedRune(r rune) {
	taken := m.dialogs.takeKey(fyne.KeyName(unicode.ToUpper(r)))
	if taken {
		return
	}
	m.press(func(c Command) bool {
		return strings.EqualFold(string(c.Key), string(r)) || strings.ContainsRune(c.Also, r)
	})
}

func (m *MenuBar) press(matches func(Command) bool) {
	for _, c := range m.commands {
		if c.Modifier == 0 && matches(c) && !m.dialogs.covered() {
			m.onUsed()
			c.Run()
		}
	}
}
