package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/internal/sketch"
)

// Heading returns a bold label.
func Heading(title string) *widget.Label {
	return &widget.Label{Text: title, TextStyle: fyne.TextStyle{Bold: true}}
}

// Caption returns one line of small text, which is cut short if it does not fit.
func Caption(words string) *widget.Label {
	return &widget.Label{Text: words, SizeName: theme.SizeNameCaptionText, Truncation: fyne.TextTruncateEllipsis}
}

// Paragraph returns small text that wraps.
func Paragraph(words string) *widget.Label {
	return &widget.Label{Text: words, SizeName: theme.SizeNameCaptionText, Wrapping: fyne.TextWrapWord}
}

// Sentence returns an error's text with a capital letter.
func Sentence(err error) string { return sketch.Sentence(err) }

// ShowNote changes the text and the importance of a label. It redraws only if they differ.
func ShowNote(note *widget.Label, text string, importance widget.Importance) {
	sketch.ShowNote(note, text, importance)
}

// ShowText is ShowNote with ordinary importance.
func ShowText(label *widget.Label, text string) { ShowNote(label, text, widget.MediumImportance) }
