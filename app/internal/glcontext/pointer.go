//go:build cgo

package glcontext

import "github.com/go-gl/glfw/v3.3/glfw"

// reportLeaving tells Fyne when the pointer leaves its window, as a move to a point outside. Fyne does
// not listen for that, so whatever the pointer was last on would stay lit, with its card or tooltip.
func reportLeaving(window *glfw.Window) {
	if window == nil {
		return
	}
	moved := window.SetCursorPosCallback(nil)
	window.SetCursorPosCallback(moved)
	window.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		dragging := window.GetMouseButton(glfw.MouseButtonLeft) == glfw.Press
		if !entered && !dragging {
			moved(window, -1, -1)
		}
	})
}
