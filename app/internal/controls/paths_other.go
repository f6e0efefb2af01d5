//go:build !windows

package controls

import "io/fs"

// Only Windows has drives, and hides files by an attribute.

func drives() []string { return nil }

func hasHiddenAttribute(fs.DirEntry) bool { return false }
