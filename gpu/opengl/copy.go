//go:build cgo

package opengl

import (
	"errors"
	"image"

	"github.com/go-gl/gl/v4.3-core/gl"

	"truce/gpu"
)

// CopyToBound gives the size and the pixels of t to the texture that is bound in the current
// context, which must share its objects with t's device. So that no other is overwritten, that texture
// must have t's size already, or the size blank. It leaves the bindings as they were.
func CopyToBound(t gpu.Texture, blank image.Point) error {
	var width, height int32
	gl.GetTexLevelParameteriv(gl.TEXTURE_2D, 0, gl.TEXTURE_WIDTH, &width)
	gl.GetTexLevelParameteriv(gl.TEXTURE_2D, 0, gl.TEXTURE_HEIGHT, &height)
	if bound := image.Pt(int(width), int(height)); bound != blank && bound != t.Size || !gl.IsTexture(t.ID) {
		return errors.New("the window does not share the texture")
	}
	_ = flaggedError() // whatever is flagged by now is the window's own
	var source uint32
	gl.GenFramebuffers(1, &source)
	defer gl.DeleteFramebuffers(1, &source)
	defer gl.BindFramebuffer(gl.READ_FRAMEBUFFER, uint32(integer(gl.READ_FRAMEBUFFER_BINDING)))
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, source)
	gl.FramebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, t.ID, 0)
	gl.CopyTexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, 0, 0, int32(t.Size.X), int32(t.Size.Y), 0)
	gl.Finish() // the device is free to overwrite t as soon as the next picture is shown
	return flaggedError()
}
