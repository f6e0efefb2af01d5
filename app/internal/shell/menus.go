package shell

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"truce/app/internal/controls"
)

// Command is an item of a menu. The zero Command is a separator.
type Command struct {
	Label string
	// Key is a named key such as fyne.KeyReturn, a letter that goes with Modifier, or a character.
	Key      fyne.KeyName
	Modifier fyne.KeyModifier
	Also     string       // other characters that do the same
	AlsoKey  fyne.KeyName // another named key that does
	Run      func()
	Checked  func() bool

	submenu func() []Command
}

// Menu is a titled list of commands.
type Menu struct {
	Title    string
	Commands []Command
}

type menus struct {
	bar      *fyne.MainMenu
	commands []Command
	items    []*fyne.MenuItem // one for each command
}

// setMenus sets the menu bar and the keys. The first menu also gets Quit.
func (sh *Shell) setMenus(all []Menu) {
	quit := Command{Label: "Quit", Key: fyne.KeyQ, Modifier: fyne.KeyModifierShortcutDefault, Run: sh.askToClose}
	all[0].Commands = append(slices.Clone(all[0].Commands), Command{}, quit)
	sh.menus = &menus{bar: fyne.NewMainMenu()}
	for _, menu := range all {
		first := len(sh.menus.items)
		for _, c := range menu.Commands {
			sh.menus.commands, sh.menus.items = append(sh.menus.commands, c), append(sh.menus.items, sh.item(c))
		}
		sh.menus.bar.Items = append(sh.menus.bar.Items, fyne.NewMenu(menu.Title, slices.Clone(sh.menus.items[first:])...))
	}
	sh.Window.SetMainMenu(sh.menus.bar)
	sh.Window.Canvas().SetOnTypedKey(sh.typedKey)
	sh.Window.Canvas().SetOnTypedRune(sh.typedRune)
}

func (sh *Shell) item(c Command) *fyne.MenuItem {
	if c.submenu != nil {
		item := &fyne.MenuItem{Label: c.Label, Disabled: true}
		for _, child := range c.submenu() {
			item.Disabled, item.ChildMenu = false, cmp.Or(item.ChildMenu, &fyne.Menu{})
			item.ChildMenu.Items = append(item.ChildMenu.Items, sh.item(child))
		}
		return item
	} else if c.Run == nil {
		return fyne.NewMenuItemSeparator()
	}
	item := fyne.NewMenuItem(c.Label, func() { sh.run(c) })
	item.IsQuit, item.Checked = c.Label == "Quit", c.Checked != nil && c.Checked()
	switch command := c.Modifier == fyne.KeyModifierShortcutDefault; {
	case command && c.Key == fyne.KeyZ: // Fyne reports these under names of their own
		item.Shortcut = &fyne.ShortcutUndo{}
	case command && c.Key == fyne.KeyY:
		item.Shortcut = &fyne.ShortcutRedo{}
		shiftUndo := &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: c.Modifier | fyne.KeyModifierShift}
		sh.Window.Canvas().AddShortcut(shiftUndo, func(fyne.Shortcut) { item.Action() })
	case command && (c.Key == fyne.KeyC || c.Key == fyne.KeyV):
		item.Shortcut = &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()}
		if c.Key == fyne.KeyV {
			item.Shortcut = &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()}
		}
		item.Action = func() { // the menu gets a key before the field that is being typed in
			if field, typing := sh.Window.Canvas().Focused().(*controls.Entry); typing {
				field.TypedShortcut(item.Shortcut)
			} else {
				sh.run(c)
			}
		}
	case c.Key != "":
		item.Shortcut = &desktop.CustomShortcut{KeyName: c.Key, Modifier: c.Modifier}
	}
	return item
}

// covered reports whether a dialog or a pop-up is open.
func (sh *Shell) covered() bool { return sh.Window.Canvas().Overlays().Top() != nil }

// run runs a command, unless a dialog waits for an answer. A pop-up is closed first, since what
// it shows may be about to change.
func (sh *Shell) run(c Command) {
	sh.ClosePopUp()
	if !sh.covered() || c.Label == "Quit" {
		sh.Window.Canvas().Unfocus()
		sh.welcome.Hide()
		c.Run()
	}
}

// KeyName returns what is written on a key.
func KeyName(key fyne.KeyName) string {
	if key == fyne.KeyBackspace {
		return "Backspace"
	}
	return string(key)
}

// RefreshChecks updates the check marks in the menus.
func (sh *Shell) RefreshChecks() {
	if sh.menus == nil {
		return
	}
	for i, c := range sh.menus.commands {
		if item := sh.menus.items[i]; c.Checked != nil && item.Checked != c.Checked() {
			item.Checked = !item.Checked
			sh.menus.bar.Refresh()
		}
	}
}

// Characters are matched as typed, whatever the keyboard's layout, and other keys by name.

func (sh *Shell) typedKey(e *fyne.KeyEvent) {
	name := e.Name
	if name == fyne.KeyEnter {
		name = fyne.KeyReturn
	}
	if sh.covered() && name == fyne.KeyEscape {
		controls.Dismiss(sh.Window.Canvas())
	} else if len(name) > 1 && !sh.answered(name) {
		sh.press(func(c Command) bool { return c.Key == name || c.AlsoKey == name })
	}
}

func (sh *Shell) typedRune(r rune) {
	if sh.answered(fyne.KeyName(unicode.ToUpper(r))) {
		return
	}
	sh.press(func(c Command) bool {
		return strings.EqualFold(string(c.Key), string(r)) || strings.ContainsRune(c.Also, r)
	})
}

func (sh *Shell) press(matches func(Command) bool) {
	for _, c := range sh.menus.commands {
		if c.Modifier == 0 && matches(c) && !sh.covered() {
			sh.welcome.Hide()
			c.Run()
		}
	}
}
