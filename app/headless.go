//go:build !cgo

package app

import (
	"errors"

	"truce/app/internal/launch"
)

// OpenWindow fails: the window needs cgo.
func OpenWindow(launch.Options) error {
	return errors.New("this build has no window, because it was made with CGO_ENABLED=0; truce --help lists its commands")
}
