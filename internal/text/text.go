// Package text reads text the way people save and type it.
package text

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// Decode turns a file into UTF-8 with Unix line ends. It reads UTF-8 and UTF-16, with or without
// a byte-order mark, and takes anything else for Windows-1252.
func Decode(data []byte) (string, error) {
	var from encoding.Encoding
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), len(data) > 1 && data[0] != 0 && data[1] == 0:
		from = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), len(data) > 1 && data[0] == 0 && data[1] != 0:
		from = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data):
		from = unicode.UTF8BOM
	default:
		from = charmap.Windows1252
	}
	decoded, err := from.NewDecoder().Bytes(data)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return "", errors.New("not a text file")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded)), nil
}

// Tidy removes stray spaces from a name.
func Tidy(name string) string { return strings.Join(strings.Fields(name), " ") }

// Fold returns the form in which names are compared: tidy, and in lower case.
func Fold(name string) string { return norm.NFKC.String(strings.ToLower(Tidy(name))) }

// Unknown returns the error for a name that is not among the valid ones, with the nearest of them.
func Unknown(kind, name string, valid []string) error {
	name = Shorten(name, 80)
	nearest, least := "", 0
	for i, candidate := range valid {
		if d := levenshtein.ComputeDistance(Fold(name), Fold(candidate)); i == 0 || d < least {
			nearest, least = candidate, d
		}
	}
	return fmt.Errorf("unknown %s %q; did you mean %q?", kind, name, nearest)
}

// Shorten cuts s to at most limit characters, ending it with an ellipsis if it was longer.
func Shorten(s string, limit int) string {
	if runes := []rune(s); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return s
}
