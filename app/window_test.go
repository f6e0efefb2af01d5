//go:build cgo

package app

import "testing"

func TestFyneHasNothingToWaitForAtTheEnd(t *testing.T) {
	for _, variable := range []string{"XDG_CONFIG_HOME", "XDG_CACHE_HOME"} {
		t.Setenv(variable, t.TempDir())
	}
	if newApp().Lifecycle().(interface{ OnStopped() func() }).OnStopped() != nil {
		t.Error("there is a hook, on which quitting can hang")
	}
}
