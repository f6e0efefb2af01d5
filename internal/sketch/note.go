package sketch

import (
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2/widget"
)

// Sentence returns an error's text with a capital letter.
func Sentence(err error) string {
	first, size := utf8.DecodeRuneInString(err.Error())
	return string(unicode.ToUpper(first)) + err.Error()[size:]
}

// ShowNote changes the text and the importance of a label. It redraws only if they differ.
func ShowNote(note *widget.Label, text string, importance widget.Importance) {
	if text != note.Text || importance != note.Importance {
		note.Importance = importance
		note.SetText(text)
	}
}
