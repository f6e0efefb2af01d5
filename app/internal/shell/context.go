package shell

import (
	"errors"
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/go-gl/glfw/v3.3/glfw"

	"truce/gpu"
	"truce/gpu/opengl"
)

// sharedContext is a hidden OpenGL 4.3 context that shares its objects with the window's.
type sharedContext struct {
	window  *glfw.Window // Fyne's, once it has been painted
	allowed bool         // by the handling of signals

	opened chan struct{} // closed once device or err is set
	hidden *glfw.Window
	device *gpu.Device
	err    error
}

// onFirstPaint returns an invisible object that calls painted with the window's context, which is
// known only while Fyne paints.
func onFirstPaint(painted func(window *glfw.Window)) fyne.CanvasObject {
	seen := false
	probe := canvas.NewRaster(func(int, int) image.Image {
		if !seen {
			seen = true
			painted(glfw.GetCurrentContext())
		}
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	})
	probe.Resize(fyne.NewSquareSize(1))
	return probe
}

// open is for the main goroutine, outside of painting.
func (c *sharedContext) open(holdWindow func() (resume func())) {
	defer close(c.opened)
	c.allowed = false // a second time
	if c.hidden, c.err = hiddenWindow(c.window); c.err != nil {
		c.err = fmt.Errorf("the graphics driver does not offer OpenGL 4.3 (%w)", c.err)
		return
	}
	c.device, c.err = gpu.Start(func() (gpu.Context, error) {
		c.hidden.MakeContextCurrent()
		return opengl.Adopt(opengl.Host{Name: "shared with the window", LookUp: glfw.GetProcAddress, Release: glfw.DetachCurrentContext, HoldWindow: holdWindow})
	})
}

func hiddenWindow(share *glfw.Window) (window *glfw.Window, err error) {
	defer func() { // GLFW's binding panics on the errors that it does not expect
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	glfw.DefaultWindowHints()
	defer glfw.DefaultWindowHints() // or Fyne's next window would get these
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	if window, err = glfw.CreateWindow(1, 1, "", nil, share); window == nil && err == nil {
		err = errors.New("it gives no context")
	}
	return window, err
}

// close must come before Fyne ends GLFW, which would hang a thread that is still inside OpenGL.
func (c *sharedContext) close() {
	if c.device != nil {
		c.window.Hide() // the wait is long if a shader is being compiled
		c.device.Close()
	}
	if c.hidden != nil {
		c.hidden.Destroy()
		c.hidden = nil
	}
}

// hold keeps the main goroutine waiting until resume is called. It is for any other goroutine.
func (sh *Shell) hold() (resume func()) {
	held, resumed := make(chan struct{}), make(chan struct{})
	sh.Post(func() {
		close(held)
		<-resumed
	})
	select {
	case <-held:
	case <-sh.ctx.Done(): // the window has stopped drawing, and waits for the device
	}
	return func() { close(resumed) }
}
