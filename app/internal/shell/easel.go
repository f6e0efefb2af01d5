package shell

import (
	"image"
	"os"
	"sync/atomic"
	"time"

	"truce/gpu"
	"truce/gpu/opengl"
	"truce/widgets"
)

// BackendViewport is a viewport that is painted by whichever backend is in force.
type BackendViewport struct {
	*widgets.Viewport
	Backend          gpu.Backend // the one that painted the last picture
	OnBackendChanged func()

	shell    *Shell
	route    *gpu.Route  // used only inside the viewport's paint calls
	readBack atomic.Bool // frames go through main memory
}

// NewEasel returns a blank easel for one kind of drawing, or with nil for the CPU alone.
func (sh *Shell) NewEasel(work *gpu.Workload) *BackendViewport {
	e := &BackendViewport{Viewport: widgets.NewViewport(sh.Post), Backend: gpu.CPU, shell: sh}
	if work != nil {
		e.route = sh.Backends.Route(work)
	}
	e.readBack.Store(os.Getenv("TRUCE_GL_READBACK") != "")
	return e
}

// PaintOnEither is Paint with two ways to paint the same picture. onGL is nil if only the CPU can.
func (e *BackendViewport) PaintOnEither(onCPU func(*image.RGBA), onGL func(*gpu.Device, image.Point) (*gpu.Frame, error)) {
	e.PaintOrShare(func(dst *image.RGBA) (shared widgets.SharedPicture) {
		var device *gpu.Device
		if start := time.Now(); onGL != nil {
			device = e.route.Pick()
			defer func() { e.route.Record(1, time.Since(start)) }()
		}
		if device != nil {
			frame, err := onGL(device, dst.Rect.Size())
			if err == nil && e.readBack.Load() {
				err = frame.Read(dst)
			} else if err == nil {
				shared = func(blank image.Point) { e.show(frame, blank) }
			}
			if err != nil {
				e.route.Fail(err)
				device = nil
			}
		}
		if device == nil {
			onCPU(dst)
		}
		e.shell.Post(func() {
			if used := gpu.BackendOf(device); used != e.Backend {
				e.Backend = used
				e.OnBackendChanged()
			}
		})
		return shared
	})
}

func (e *BackendViewport) show(frame *gpu.Frame, blank image.Point) {
	if err := opengl.CopyToBound(frame.Texture, blank); err != nil && !e.readBack.Swap(true) {
		e.shell.Post(func() {
			e.shell.Status.SetNotice("Frames now go through main memory, because " + err.Error())
			e.OnResized()
		})
	}
}
