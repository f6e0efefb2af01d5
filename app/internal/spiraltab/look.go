package spiraltab

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2/theme"

	"truce/app/internal/controls"
	"truce/internal/palette"
	"truce/sim"
	"truce/sim/board"
	"truce/sim/picture"
)

// defaultColors brings out the structure of a board that would average to gray, and leaves others much as they are.
const defaultColors = board.Contrast

// lookChoices is how the user wants the board colored. It is no part of the scenario, or of undo.
type lookChoices struct {
	tab    *Tab
	chosen board.Look   // with the zero Empty, the empty cells follow the theme
	of     sim.Scenario // whose players chosen.Hidden is about
}

// current returns the look to draw with.
func (l *lookChoices) current() board.Look {
	look := l.chosen
	darkTheme := palette.InkOn(controls.ThemeColor(theme.ColorNameBackground)) == palette.Paper
	if look.Empty == (color.RGBA{}) && darkTheme {
		look.Empty = picture.DarkEmpty()
	}
	return look
}

// adopt takes the look of a picture or a saved run.
func (l *lookChoices) adopt(look board.Look) {
	if look.Empty == picture.DarkEmpty() {
		look.Empty = color.RGBA{}
	}
	l.set(look)
}

func (l *lookChoices) set(look board.Look) {
	l.chosen = look
	l.tab.showLook()
}

func (l *lookChoices) setColors(mode board.ColorMode) {
	l.chosen.Colors = mode
	l.tab.showLook()
}

func (l *lookChoices) setEmpty(c color.RGBA) {
	l.chosen.Empty = c
	l.tab.showLook()
}

func (l *lookChoices) setHidden(hidden sim.PlayerSet) {
	l.chosen.Hidden = hidden
	l.tab.showLook()
}

func (l *lookChoices) toggleHidden(player int) { l.setHidden(l.chosen.Hidden ^ 1<<player) }

// allBut returns every player but one.
func (l *lookChoices) allBut(player int) sim.PlayerSet {
	return (1<<len(l.of.Players) - 1) &^ (1 << player)
}

// toggleAlone shows one player alone or, if it is alone already, everyone.
func (l *lookChoices) toggleAlone(player int) {
	if l.chosen.Hidden == l.allBut(player) {
		l.setHidden(0)
	} else {
		l.setHidden(l.allBut(player))
	}
}

// showNextAlone shows each player alone in turn, and then everyone.
func (l *lookChoices) showNextAlone() {
	next := l.allBut(0)
	for player := range l.of.Players {
		if l.chosen.Hidden == l.allBut(player) {
			next = l.allBut(player + 1)
		}
	}
	if next == l.allBut(len(l.of.Players)) {
		next = 0
	}
	l.setHidden(next)
}

// followEdit keeps the same players hidden when they are reordered, renamed or removed.
func (l *lookChoices) followEdit(s sim.Scenario) {
	var hidden sim.PlayerSet
	for i, p := range s.Players {
		was := slices.Index(l.of.Names(), p.Name)
		if was < 0 && len(s.Players) == len(l.of.Players) {
			was = i
		}
		if was >= 0 && l.chosen.Hidden.Has(was) {
			hidden |= 1 << i
		}
	}
	l.chosen.Hidden = hidden
	l.of = s
}

// showLook brings the window up to date with the look.
func (t *Tab) showLook() {
	t.page.Menus.RefreshChecks()
	t.board.camera.Repaint()
	t.saveStateSoon()
}
