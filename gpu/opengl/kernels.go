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
	if c.err == nil && c.programs[k].id == 0 {
		c.prepare(k, len(buffers))
	}
	if c.err != nil {
		return
	}
	gl.UseProgram(c.programs[k].id)
	for _, location := range c.programs[k].uniforms {
		if int(location) < len(args) {
			gl.Uniform1i(location, int32(args[location]))
		}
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
		gl.UseProgram(c.programs[k].id)
		gl.DispatchCompute(1, 1, 1)
	}
}

func (c *context) Finish() { gl.Finish() }

// program is a compiled kernel.
type program struct {
	id uint32
	// uniforms is the locations of the int uniforms that it uses. To set any other is an error on some drivers.
	uniforms []int32
}

func compile(k *gpu.Kernel, groupSize int) (program, error) {
	source, free := gl.Strs(fmt.Sprintf("#version 430\n#define GROUP_SIZE %d\n#line 1\n%s\x00", groupSize, k.Source))
	defer free()
	id := gl.CreateShaderProgramv(gl.COMPUTE_SHADER, 1, source)
	var linked, length int32
	gl.GetProgramiv(id, gl.LINK_STATUS, &linked)
	if linked == gl.TRUE {
		return program{id, activeUniforms(id)}, nil
	}
	log := make([]byte, 1<<14)
	gl.GetProgramInfoLog(id, int32(len(log)), &length, &log[0])
	gl.DeleteProgram(id)
	return program{}, fmt.Errorf("the shader %s does not compile: %s", k.Name, firstError(string(log[:length])))
}

func activeUniforms(id uint32) (locations []int32) {
	var count int32
	gl.GetProgramInterfaceiv(id, gl.UNIFORM, gl.ACTIVE_RESOURCES, &count)
	for i := range uint32(count) {
		properties, values := [2]uint32{gl.TYPE, gl.LOCATION}, [2]int32{}
		gl.GetProgramResourceiv(id, gl.UNIFORM, i, 2, &properties[0], 2, nil, &values[0])
		if values[0] == gl.INT {
			locations = append(locations, values[1])
		}
	}
	return locations
}

// firstError returns the first line of a compiler's log that tells of an error, or else all of it.
// NVIDIA's starts with a heading, and any may start with warnings.
func firstError(log string) string {
	for line := range strings.Lines(log) {
		if strings.Contains(strings.ToLower(line), "error") {
			log = line
			break
		}
	}
	return text.Shorten(strings.Join(strings.Fields(log), " "), 300)
}
