// Package locale keeps Fyne from logging an error at every start under the locale C.UTF-8, which
// servers and containers use. Fyne does that while it is being initialized, even for a command
// that opens no window. This package imports so little that it is initialized first.
package locale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if strings.HasPrefix(locale, "C.") && os.Getenv("LANGUAGE") == "" {
		os.Setenv("LANGUAGE", "en")
	}
}
