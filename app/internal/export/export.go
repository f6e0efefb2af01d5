// Package export is the dialog in which every world exports its pictures. It has the choices that they
// share, and a live preview with a crop frame. A tab describes its world with a Subject, and adds
// options of its own to each Format.
package export

import (
	"context"
	"image"
	"image/color"

	"truce/app/internal/shell"
	"truce/internal/figure"
	"truce/sim/grid"
)

// Subject is what a tab offers for export.
type Subject struct {
	FileName   string     // without an extension
	Title      string     // the one that is suggested
	Names      []string   // the user's own texts that the picture may show, to be checked against the fonts
	Background color.RGBA // as the window shows it
	Formats    []Format

	// Bare paints the world without any captions or options, around the crop frame. With nil there is no
	// cropping, and the rest of these fields are not needed.
	Bare       Painter
	Whole      grid.Region
	View       *grid.Region // what the window shows; nil if that is the whole
	LeastWidth float64      // of a crop
	HasCells   bool         // offer one pixel per cell
}

// Format is one kind of file. Its functions are called on the main goroutine.
type Format struct {
	Name, Hint string
	Size       image.Point // the one that is suggested

	// Options adds the format's own controls. It may be nil.
	Options func(*Form)
	// Painter returns what draws the preview, with those options as they are now. It is nil for a file
	// of text, which has no size or captions, and whose first lines are its preview.
	Painter func() Painter
	// Plan is called after every change, and must be quick. An error from controls.AtField is shown at that field.
	Plan func(Settings) (shell.ExportPlan, error)
}

// Painter draws a file so that it just fits a size. It is called in the background.
type Painter func(ctx context.Context, s Settings, within image.Point) (figure.Preview, error)

// Settings are the choices that all pictures share.
type Settings struct {
	Size       image.Point  // of the whole file; zero for one pixel per cell
	View       *grid.Region // nil for the whole; a crop is to be widened until it fills the room that the captions leave
	DPI        int          // 0 for none
	Background color.RGBA
	Title      string
	Legend     bool
}

// Choices is what a tab's dialog remembers from one use to the next. Its zero value is ready to use.
type Choices struct {
	format         int
	sizes          map[image.Point]*sizeChoice // by Format.Size, so that stills and animations each keep theirs
	background     backgroundChoice
	color          color.RGBA // for otherBackground
	titled, legend bool
}

// WithCaptions returns choices that start with a title and a legend.
func WithCaptions() Choices { return Choices{titled: true, legend: true} }
