//go:build !cgo

package app

import (
	"context"
	"errors"

	"truce/app/internal/launch"
)

// OpenWindow fails: the window needs cgo.
func OpenWindow(context.Context, launch.Options) error {
	return errors.New("this build has no window, because it was made with CGO_ENABLED=0; truce --help lists its commands")
}
