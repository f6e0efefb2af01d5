// Package gputest opens a device for a test.
package gputest

import (
	"os"
	"testing"

	"truce/gpu"
	"truce/gpu/opengl"
)

// Open returns a device that lasts as long as the test. Without OpenGL 4.3 it skips the test, or
// fails it if TRUCE_TEST_GL is set, as scripts/test does.
func Open(t testing.TB) *gpu.Device {
	t.Helper()
	device, err := opengl.Headless()
	if err != nil && os.Getenv("TRUCE_TEST_GL") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skipf("%v; scripts/test installs it", err)
	}
	t.Cleanup(device.Close)
	return device
}

// LimitBuffers changes the size of the largest buffer that a device will try to make.
func LimitBuffers(device *gpu.Device, bytes int64) {
	_ = device.Do(func(gpu.Queue) { device.Info.BufferBytes = bytes })
}
