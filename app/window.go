//go:build cgo

package app

import (
	"context"
	"errors"
	"io"
	"log"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/go-gl/glfw/v3.3/glfw"

	"truce/app/internal/armiestab"
	"truce/app/internal/glcontext"
	"truce/app/internal/hextab"
	"truce/app/internal/launch"
	_ "truce/app/internal/locale"
	"truce/app/internal/shell"
	"truce/app/internal/spiraltab"
	"truce/internal/version"
)

// OpenWindow shows the window until it is closed, or the process is told to end. It must be called
// on the main goroutine.
func OpenWindow(ctx context.Context, options launch.Options) error {
	if !hasDisplay() {
		return errors.New("there is no display to open the window on; truce --help lists the commands that need none")
	}
	// Given an ID, Fyne would keep a preferences file that Truce has no use for, and trip over it on quitting.
	app.SetMetadata(fyne.AppMetadata{Name: "Truce", Version: version.Version, Migrations: map[string]bool{"fyneDo": true}})
	stateFolder := ""
	if config, err := os.UserConfigDir(); err == nil {
		stateFolder = filepath.Join(config, "truce")
	}
	config := shell.Config{
		App: app.NewWithID(""), Tabs: []shell.TabInfo{spiraltab.Info, armiestab.Info, hextab.Info},
		StateFolder: stateFolder, Options: options, Graphics: &glcontext.Context{}, Post: fyne.Do,
	}
	// This is how the tests of the real window, and the script that takes the manual's screenshots, find controls.
	if os.Getenv("TRUCE_LOCATE") != "" {
		config.Locator = &shell.Locator{}
	}
	window := shell.New(config)
	if config.Locator != nil {
		go config.Locator.Serve(window.Tasks, os.Stdin, os.Stdout)
	}
	return window.Run(ctx)
}

// hasDisplay tries what Fyne would panic over.
func hasDisplay() (ok bool) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	// GLFW only logs a failure to start, and panics at the next call.
	defer func() { ok = recover() == nil && ok }()
	if glfw.Init() != nil {
		return false
	}
	glfw.DefaultWindowHints()
	return true
}
