package picture

import (
	"context"
	"fmt"
	"image"
	"math"
	"time"

	"truce/gpu"
	"truce/sim"
	"truce/sim/board"
	"truce/sim/grid"
)

// Workload returns the work of turning a board into pixels, for a gpu.Switch.
func Workload() *gpu.Workload { return workload }

var workload = gpu.NewWorkload("drawing", testDrawing, 5*time.Second)

// GLScreen is a Screen that paints on a device. Only the marks, which are mostly text, are drawn by
// the CPU. It is for one goroutine at a time and one device, and its zero value is ready to use.
type GLScreen struct {
	painter *gpu.Painter
	frames  gpu.Frames
	marker  marker
}

// Paint returns a frame of some size, which stays as it is until the next but one is painted.
func (s *GLScreen) Paint(device *gpu.Device, size image.Point, scene Scene, v grid.View, marks Marks) (*gpu.Frame, error) {
	pic := gpu.Picture{Blocks: scene.Board.Blocks(1 / v.Scale), Colors: scene.colors(), Step: 1 / v.Scale, Pixels: v.Pixels(size)}
	pic.Grid, pic.Marks = s.marker.prepare(pic.Pixels, scene, grid.Lattice(pic.Step), marks)
	if s.painter == nil {
		s.painter = gpu.NewPainter(device)
	}
	frame, err := s.frames.Paint(device, func(t *gpu.Texture) error { return s.painter.Paint(t, pic) })
	if err != nil {
		s.Close()
	}
	return frame, err
}

// Close frees the board's copy on the device.
func (s *GLScreen) Close() {
	if s.painter != nil {
		s.painter.Close()
		s.painter = nil
	}
}

// testDrawing draws from tiles and from both kinds of summary.
func testDrawing(device *gpu.Device) error {
	scenario, err := sim.Preset("five-mixed")
	if err != nil {
		return err
	}
	run, err := board.NewRun(scenario, board.Options{Memory: math.MaxInt64})
	if err != nil {
		return err
	}
	err = run.PlayTo(context.Background(), 500_000, nil)
	if err != nil {
		return err
	}
	var screen GLScreen
	defer screen.Close()
	for _, scale := range []float64{16, 1.5, 1.0 / 6, 1.0 / 8, 1.0 / 48} {
		if err := screen.compare(device, image.Pt(100, 70), Scene{run.Board(), scenario}, grid.View{Scale: scale}, Marks{Density: 1}); err != nil {
			return err
		}
	}
	return nil
}

// compare returns an error unless a picture is the CPU's, to one level in each channel.
func (s *GLScreen) compare(device *gpu.Device, size image.Point, scene Scene, v grid.View, marks Marks) error {
	got, want := image.NewRGBA(image.Rectangle{Max: size}), image.NewRGBA(image.Rectangle{Max: size})
	frame, err := s.Paint(device, size, scene, v, marks)
	if err == nil {
		err = frame.Read(got)
	}
	if err != nil {
		return err
	}
	new(Screen).Paint(want, scene, v, marks)
	for i, level := range got.Pix {
		if x, y := i/4%size.X, i/4/size.X; max(level, want.Pix[i])-min(level, want.Pix[i]) > 1 {
			return fmt.Errorf("pixel (%d, %d) is %v, and on the CPU %v", x, y, got.At(x, y), want.At(x, y))
		}
	}
	return nil
}
