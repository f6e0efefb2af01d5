// Package launch is what the command line passes to the window.
package launch

import (
	"truce/internal/backend"
	"truce/internal/document"
	"truce/internal/memory"
)

// Options says how the window starts. Whatever is left zero is as the user left it last time.
type Options struct {
	Document *document.Document
	Backend  backend.Choice
	Memory   memory.Budget
}
