// Package launch is what the command line passes to the window.
package launch

import (
	"truce/app/internal/document"
	"truce/gpu"
	"truce/internal/memory"
)

// Options says how the window starts. Whatever is left zero is as the user left it last time.
type Options struct {
	Document *document.Document
	Backend  gpu.Backend
	Memory   memory.Budget
}
