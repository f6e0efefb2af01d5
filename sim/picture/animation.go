package picture

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"math"
	"path/filepath"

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

// Animation is an animation of a board from its start. The frames are spaced so that the rim moves
// at a steady pace, and they all show the same region.
type Animation struct {
	Export
	Frames int
}

// Check refuses an animation that is too large. side is that of its board, in pixels.
func (g Animation) Check(side int, asGIF bool) error {
	if g.Frames < 1 || g.Frames > MaxFrames {
		return fmt.Errorf("the number of frames must be from 1 to %s", count.Full(MaxFrames))
	}
	if pixels := int64(g.Frames) * int64(side) * int64(side); asGIF && pixels > maxGIFPixels {
		return fmt.Errorf("a GIF of %s, %s pixels a side, is beyond the limit of %s pixels; make it smaller, or export numbered frames",
			count.Of(int64(g.Frames), "frame"), count.Full(int64(side)), count.Full(maxGIFPixels))
	}
	return CheckSide(side)
}

// prepare fixes the region and the sheet at those of the last frame.
func (g Animation) prepare(last Scene, asGIF bool) (Animation, error) {
	if g.View == nil {
		g.View = new(last.Board.Region())
	}
	mapping, size, err := g.plan(last.Board)
	if err != nil {
		return g, err
	}
	g.bounds = g.layOut(last, mapping, size).bounds
	return g, g.Check(max(size.X, size.Y), asGIF)
}

// frame returns the scene of a frame, counted from 1.
func (g Animation) frame(last Scene, number int) Scene {
	share := float64(number) / float64(g.Frames)
	return Scene{last.Board.At(max(int64(math.Round(share*share*float64(last.Board.Moves()))), min(1, last.Board.Moves()))), last.Scenario}
}

// WriteFrames writes frame-0001.png and so on into a folder, which it makes if need be.
func (g Animation) WriteFrames(ctx context.Context, folder string, last Scene, progress func(done float64)) error {
	g, err := g.prepare(last, false)
	if err != nil {
		return err
	}
	if err := safefile.MakeFolder(folder); err != nil {
		return err
	}
	for number := 1; number <= g.Frames && err == nil; number++ {
		err = safefile.Write(FramePath(folder, number), func(w io.Writer) error {
			return g.WritePNG(ctx, w, g.frame(last, number), func(done float64) { progress((float64(number-1) + done) / float64(g.Frames)) })
		})
	}
	return err
}

// FramePath returns the file of a frame, counted from 1.
func FramePath(folder string, number int) string {
	return filepath.Join(folder, fmt.Sprintf("frame-%04d.png", number))
}

// WriteGIF writes a GIF that loops, and rests on its last frame.
func (g Animation) WriteGIF(ctx context.Context, w io.Writer, last Scene, progress func(done float64)) error {
	const delay, rest = 6, 200 // hundredths of a second
	g, err := g.prepare(last, true)
	if err != nil {
		return err
	}
	reducer := palette.NewReducer(append([]color.RGBA{palette.Paper, figure.Ink}, last.colors()...), g.paint(last), g.paint(g.frame(last, (g.Frames+3)/4)))
	var film gif.GIF
	for number := 1; number <= g.Frames; number++ {
		if progress(float64(number-1) / float64(g.Frames)); ctx.Err() != nil {
			return ctx.Err()
		}
		film.Image, film.Delay = append(film.Image, reducer.Reduce(g.paint(g.frame(last, number)))), append(film.Delay, delay)
	}
	film.Delay[g.Frames-1] = rest
	film.Config = image.Config{ColorModel: film.Image[0].Palette, Width: g.bounds.Dx(), Height: g.bounds.Dy()}
	if err := last.Board.Err(); err != nil {
		return err
	}
	return gif.EncodeAll(w, &film)
}

func (g Animation) paint(scene Scene) *image.RGBA {
	mapping, size, _ := g.plan(scene.Board) // prepare has checked it
	img := image.NewRGBA(g.bounds)
	g.painter(scene, mapping, g.layOut(scene, mapping, size))(img)
	return translated(img, g.bounds.Min.Mul(-1))
}
