// Package controls holds the window's general controls and layouts. They know no world: they show
// what they are given, and report what the user does.
package controls

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"truce/internal/sketch"
)

// Entry is a one-line text field that gives up the focus on Escape.
type Entry = sketch.Entry

// NewEntry returns an empty field.
func NewEntry() *Entry { return sketch.NewEntry() }

// Dismiss takes the focus away, and closes the dialog or pop-up on top if there is one.
func Dismiss(c fyne.Canvas) { sketch.Dismiss(c) }

// ThemeColor returns one of the theme's opaque colors.
func ThemeColor(name fyne.ThemeColorName) color.RGBA { return sketch.ThemeColor(name) }

// NewSelect returns a drop-down list of different options, with one chosen, or none for −1.
func NewSelect(options []string, chosen int, onChosen func(int)) *widget.Select {
	s := widget.NewSelect(options, nil)
	s.SetSelectedIndex(chosen)
	s.OnChanged = func(string) { onChosen(s.SelectedIndex()) }
	return s
}

// IsDark reports whether the dark theme is in force.
func IsDark() bool { return sketch.IsDark() }

// CanvasColor returns the background of pictures in the theme that is in force.
func CanvasColor() color.RGBA { return sketch.CanvasColor() }
