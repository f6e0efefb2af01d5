package picture

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"math"

	"truce/internal/count"
	"truce/internal/figure"
	"truce/internal/palette"
	"truce/internal/safefile"
)

// Limits of an animation. A GIF's frames are all in memory until it is written.
const (
	MaxFrames    = 9999
	maxGIFPixels = 1 << 28
)

// Animation shows a board growing from its start. The frames are spaced so that the radius grows
// at a steady pace, and they all show the same region.
type Animation struct {
	Export
	Frames int
}

// Check refuses an animation that is too large. side is that of its board, in pixels.
func (a Animation) Check(side int, asGIF bool) error {
	if a.Frames < 1 || a.Frames > MaxFrames {
		return fmt.Errorf("the number of frames must be from 1 to %s", count.Full(MaxFrames))
	}
	if pixels := int64(a.Frames) * int64(side) * int64(side); asGIF && pixels > maxGIFPixels {
		return fmt.Errorf("a GIF of %s, %s pixels a side, is beyond the limit of %s pixels; make it smaller, or export numbered frames",
			count.Of(int64(a.Frames), "frame"), count.Full(int64(side)), count.Full(maxGIFPixels))
	}
	return CheckSide(side)
}

// prepare fixes the region and the bounds at those of the last frame.
func (a Animation) prepare(last Scene, asGIF bool) (Animation, error) {
	if a.View == nil {
		a.View = new(last.Board.Region())
	}
	mapping, size, err := a.plan(last.Board)
	if err != nil {
		return a, err
	}
	a.bounds = a.layOut(last, mapping, size).bounds
	return a, a.Check(max(size.X, size.Y), asGIF)
}

// frame returns the scene of a frame, counted from 1.
func (a Animation) frame(last Scene, number int) Scene {
	share := float64(number) / float64(a.Frames)
	return Scene{last.Board.At(max(int64(math.Round(share*share*float64(last.Board.Moves()))), min(1, last.Board.Moves()))), last.Scenario, last.Look}
}

// WriteFrames writes frame-0001.png and so on into a folder, which it makes if need be. They replace
// an earlier animation there once all are drawn. progress may be nil.
func (a Animation) WriteFrames(ctx context.Context, folder string, last Scene, progress func(done float64)) error {
	a, err := a.prepare(last, false)
	if err != nil {
		return err
	}
	written, removed := a.FrameFiles(folder)
	return safefile.ReplaceAll(folder, removed, written, func(i int, w io.Writer) error {
		return a.WritePNG(ctx, w, a.frame(last, i+1), func(done float64) { a.report(progress, i+1, done) })
	})
}

// report tells progress what share of the animation is done, when some share of a frame is.
func (a Animation) report(progress func(done float64), number int, done float64) {
	if progress != nil {
		progress((float64(number-1) + done) / float64(a.Frames))
	}
}

// WriteGIF writes a GIF that loops, and pauses on its last frame. progress may be nil.
func (a Animation) WriteGIF(ctx context.Context, w io.Writer, last Scene, progress func(done float64)) error {
	const delay, lastDelay = 6, 200 // hundredths of a second
	a, err := a.prepare(last, true)
	if err != nil {
		return err
	}
	reducer := palette.NewReducer(append([]color.RGBA{palette.Paper, figure.Ink}, last.colors()...), a.paint(last), a.paint(a.frame(last, (a.Frames+3)/4)))
	var file gif.GIF
	for number := 1; number <= a.Frames; number++ {
		a.report(progress, number, 0)
		if err := ctx.Err(); err != nil {
			return err
		}
		file.Image = append(file.Image, reducer.Reduce(a.paint(a.frame(last, number))))
		file.Delay = append(file.Delay, delay)
	}
	file.Delay[a.Frames-1] = lastDelay
	file.Config = image.Config{ColorModel: file.Image[0].Palette, Width: a.bounds.Dx(), Height: a.bounds.Dy()}
	if err := last.Board.Err(); err != nil {
		return err
	}
	return gif.EncodeAll(w, &file)
}

func (a Animation) paint(scene Scene) *image.RGBA {
	mapping, size, _ := a.plan(scene.Board) // prepare has checked it
	img := image.NewRGBA(a.bounds)
	paint := a.painter(scene, mapping, a.layOut(scene, mapping, size))
	paint(img)
	return translated(img, a.bounds.Min.Mul(-1))
}
