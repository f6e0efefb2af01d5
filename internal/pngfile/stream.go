package pngfile

import (
	"context"
	"image"
	"io"
)

// stripRows is the height of the strips in which a picture is painted.
const stripRows = 64

// Rows writes row y of a picture. It is called for each in turn, from 0.
type Rows func(png *Writer, y int) error

// Stream writes a whole picture, unless ctx ends first. progress is told what share is done, unless it is nil.
func Stream(ctx context.Context, file io.Writer, h Header, rows Rows, progress func(done float64)) error {
	png, err := NewWriter(file, h)
	if err != nil {
		return err
	}
	for y := range h.Size.Y {
		if y%stripRows == 0 && progress != nil {
			progress(float64(y) / float64(h.Size.Y))
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		err := rows(png, y)
		if err != nil {
			return err
		}
	}
	return png.Close()
}

// Strips returns the rows of an opaque picture with some bounds. It calls paint for one strip of rows
// at a time, so the whole picture is never in memory.
func Strips(bounds image.Rectangle, paint func(strip *image.RGBA)) Rows {
	strip := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), stripRows))
	return func(png *Writer, y int) error {
		if y%stripRows == 0 {
			strip.Rect = image.Rect(0, y, bounds.Dx(), y+stripRows).Add(bounds.Min)
			paint(strip)
		}
		return png.WriteRGBA(strip, bounds.Min.Y+y)
	}
}
