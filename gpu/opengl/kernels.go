//go:build cgo

package opengl

import (
	"fmt"
	"image"
	"strings"

	"github.com/go-gl/gl/v4.3-core/gl"

	"truce/gpu"
	"truce/internal/text"
)

// everyLaterUse is the barrier between a kernel's writes and each way in which a Queue goes on to
// use them. OpenGL orders none of these by itself.
const everyLaterUse = gl.SHADER_STORAGE_BARRIER_BIT | gl.BUFFER_UPDATE_BARRIER_BIT |
	gl.SHADER_IMAGE_ACCESS_BARRIER_BIT | gl.TEXTURE_UPDATE_BARRIER_BIT | gl.FRAMEBUFFER_BARRIER_BIT

func (c *context) Dispatch(k *gpu.Kernel, groups image.Point, args []int, buffers ...*gpu.Buffer) {
	if c.err == nil && max(groups.X, groups.Y) > c.info.Groups {
		c.err = fmt.Errorf("%d work groups are beyond the device's limit of %d", max(groups.X, groups.Y), c.info.Groups)
	}
	if c.err == nil && c.programs[k] == 0 {
		c.prepare(k, len(buffers))
	}
	if c.err != nil {
		return
	}
	gl.UseProgram(c.programs[k])
	for i, arg := range args {
		gl.Uniform1i(int32(i), int32(arg))
	}
	for i, b := range buffers {
		gl.BindBufferBase(gl.SHADER_STORAGE_BUFFER, uint32(i), b.ID)
	}
	gl.DispatchCompute(uint32(groups.X), uint32(groups.Y), 1)
	gl.MemoryBarrier(everyLaterUse)
}

// prepare compiles a kernel. That can take llvmpipe a second, which it spends in the first dispatch,
// so the window is let go for one that touches no buffer.
func (c *context) prepare(k *gpu.Kernel, buffers int) {
	if c.holdWindow != nil {
		c.resume()
		defer func() { c.resume = c.holdWindow() }()
	}
	c.programs[k], c.err = compile(k, c.info.GroupSize)
	if c.err == nil && c.holdWindow != nil && !strings.Contains(k.Source, "image2D") {
		for i := range buffers {
			gl.BindBufferBase(gl.SHADER_STORAGE_BUFFER, uint32(i), 0)
		}
		gl.UseProgram(c.programs[k])
		gl.DispatchCompute(1, 1, 1)
	}
}

func (c *context) Finish() { gl.Finish() }

func compile(k *gpu.Kernel, groupSize int) (program uint32, err error) {
	source, free := gl.Strs(fmt.Sprintf("#version 430\n#define GROUP_SIZE %d\n#line 1\n%s\x00", groupSize, k.Source))
	defer free()
	program = gl.CreateShaderProgramv(gl.COMPUTE_SHADER, 1, source)
	var linked, length int32
	gl.GetProgramiv(program, gl.LINK_STATUS, &linked)
	if linked == gl.TRUE {
		return program, nil
	}
	log := make([]byte, 1000)
	gl.GetProgramInfoLog(program, int32(len(log)), &length, &log[0])
	gl.DeleteProgram(program)
	first, _, _ := strings.Cut(strings.TrimSpace(string(log[:length])), "\n")
	return 0, fmt.Errorf("the shader %s does not compile: %s", k.Name, text.Shorten(first, 200))
}
