//go:build !cgo || !linux

package opengl

import (
	"errors"
	"runtime"

	"truce/gpu"
)

// Headless fails: it needs cgo and Linux's EGL.
func Headless() (*gpu.Device, error) {
	if runtime.GOOS == "linux" {
		return nil, errors.New("this build has no OpenGL 4.3, because it was made with CGO_ENABLED=0")
	}
	return nil, errors.New("OpenGL 4.3 without a window is only for Linux")
}
