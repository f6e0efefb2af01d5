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

// Switch returns a switch that is set to GL, with a device that has passed the self-test of some
// work. It passes later faults to onFault.
func Switch(t testing.TB, work *gpu.Workload, onFault func(error)) (*gpu.Switch, *gpu.Device) {
	t.Helper()
	device := Open(t)
	return SwitchTo(t, device, work, onFault), device
}

// SwitchTo is Switch for a device that is open already.
func SwitchTo(t testing.TB, device *gpu.Device, work *gpu.Workload, onFault func(error)) *gpu.Switch {
	t.Helper()
	backends := gpu.NewSwitch(gpu.GL, func() (*gpu.Device, error) { return device, nil }, func(fault error) {
		if fault != nil {
			onFault(fault)
		}
	})
	_, err := backends.Await(work)
	if err != nil {
		t.Fatal(err)
	}
	return backends
}
