package gpu_test

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"truce/gpu"
	"truce/internal/gputest"
)

var addIndex = &gpu.Kernel{Name: "add", Source: `
layout(local_size_x = 4) in;
layout(location = 0) uniform int times;
layout(std430, binding = 0) buffer Words { uint words[]; };
void main() { words[gl_GlobalInvocationID.x] += uint(times) * gl_GlobalInvocationID.x; }`}

func TestFaultsAreNamedAndLeaveTheDeviceUsable(t *testing.T) {
	device := gputest.Open(t)
	var b gpu.Buffer
	for want, job := range map[string]func(gpu.Queue){
		"the shader typo does not compile": func(q gpu.Queue) {
			q.Dispatch(&gpu.Kernel{Name: "typo", Source: "void main() { retrun; }"}, image.Pt(1, 1), nil)
		},
		"a buffer of":  func(q gpu.Queue) { q.Reserve(&b, int(device.Info.BufferBytes/4)+1) },
		"a picture of": func(q gpu.Queue) { q.Target(&gpu.Texture{}, image.Pt(1, device.Info.TextureSide+1)) },
		"error 0x0501": func(q gpu.Queue) { q.Reserve(&b, 1); q.Write(&b, 1, []uint32{1}) },
		"out of memory": func(q gpu.Queue) {
			defer func(limit int64) { device.Info.BufferBytes = limit }(device.Info.BufferBytes)
			device.Info.BufferBytes = 1 << 50
			q.Reserve(&b, 1<<44)
		},
	} {
		if err := device.Do(job); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		words := []uint32{5, 5, 5, 5}
		err := device.Do(func(q gpu.Queue) {
			q.Reserve(&b, len(words))
			q.Write(&b, 0, words)
			q.Dispatch(addIndex, image.Pt(1, 1), []int{2}, &b)
			q.Dispatch(addIndex, image.Pt(1, 1), []int{1}, &b)
			q.Read(&b, 0, words)
		})
		if err != nil || !slices.Equal(words, []uint32{5, 8, 11, 14}) {
			t.Errorf("after %q: %v, %v", want, words, err)
		}
	}
	device.Close()
	if err := device.Do(gpu.Queue.Finish); !errors.Is(err, gpu.ErrClosed) {
		t.Errorf("a closed device gives %v", err)
	}
}
