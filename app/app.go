// Package app is Truce's window.
package app

import (
	"context"
	"io/fs"

	"truce/app/internal/launch"
)

// Options says how the window starts. cli.Main fills it in from the command line.
type Options = launch.Options

// OpenWindow shows the window until it is closed, or the process is told to end. It must be called
// on the main goroutine.
func OpenWindow(ctx context.Context, options Options) error {
	return openWindow(ctx, options, nil)
}

// WindowWithManual returns OpenWindow for a program that carries the manual, which the Help menu
// then opens. manual holds README.md and the docs folder.
func WindowWithManual(manual fs.FS) func(context.Context, Options) error {
	return func(ctx context.Context, options Options) error { return openWindow(ctx, options, manual) }
}
