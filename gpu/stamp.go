package gpu

import (
	_ "embed"
	"errors"
	"image"
)

//go:embed shaders/stamp.comp
var stampSource string

var stampKernel = &Kernel{Name: "stamp.comp", Source: stampSource}

var errLost = errors.New("the OpenGL context was lost")

// stamp notices a reset of the graphics card. OpenGL need not report one: it may ignore all later
// commands, or carry them out on buffers that have lost their contents. So a kernel writes a new
// number each time, beside a word that is written only once.
type stamp struct {
	buffer Buffer
	serial int32
}

// intact reports whether the device still works, and still holds what it was given.
func (s *stamp) intact(q Queue) bool {
	const writtenOnce = 0x54727563
	if s.buffer.Words == 0 {
		upload(q, &s.buffer, []uint32{0, writtenOnce})
	}
	s.serial++
	words := make([]uint32, 2)
	q.Dispatch(stampKernel, image.Pt(1, 1), []int{int(s.serial)}, &s.buffer)
	q.Read(&s.buffer, 0, words)
	return words[0] == uint32(s.serial) && words[1] == writtenOnce
}

// readBack is Do for a job that reads results, which must not be trusted unless it returns nil.
func (d *Device) readBack(job func(Queue)) error {
	intact := false
	err := d.Do(func(q Queue) {
		job(q)
		intact = d.stamp.intact(q)
	})
	if err == nil && !intact {
		return errLost
	}
	return err
}
