package widgets

import (
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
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
func Sentence(err error) string {
	first, size := utf8.DecodeRuneInString(err.Error())
	return string(unicode.ToUpper(first)) + err.Error()[size:]
}

// ShowNote changes the text and the tone of a label, at no cost if they are the same.
func ShowNote(note *widget.Label, text string, importance widget.Importance) {
	if text != note.Text || importance != note.Importance {
		note.Importance = importance
		note.SetText(text)
	}
}

// ShowText is ShowNote in the ordinary tone.
func ShowText(label *widget.Label, text string) { ShowNote(label, text, widget.MediumImportance) }
