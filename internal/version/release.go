// Package version says which Truce this is.
package version

import (
	_ "embed"
	"runtime/debug"
)

// Version is the release's number. FyneApp.toml repeats it.
const Version = "1.0.0"

// Icon is a PNG of 256 pixels a side.
//
//go:embed icon.png
var Icon []byte

// Describe returns the version, with the commit if Go has recorded it.
func Describe() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			if s.Key == "vcs.revision" {
				return Version + " (" + s.Value[:min(len(s.Value), 12)] + ")"
			}
		}
	}
	return Version
}
