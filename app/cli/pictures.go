package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"truce/app/internal/document"
	"truce/sim/grid"
	"truce/sim/picture"
)

// pictureFlags say what to draw of a spiral board.
type pictureFlags struct {
	PNG        string     `placeholder:"FILE" help:"Draw the board."`
	GIF        string     `placeholder:"FILE" help:"Draw its growth as an animated GIF."`
	Frames     string     `placeholder:"FOLDER" help:"Draw its growth as frame-0001.png and so on."`
	FrameCount *countFlag `placeholder:"60" help:"How many frames the growth takes."`
	Size       *countFlag `placeholder:"PIXELS" help:"The board's longer side. The default is one pixel per cell, and 600 for the growth."`
	View       viewFlag   `placeholder:"X,Y,X,Y" help:"Draw only the rectangle between two cells, or \"saved\" for the file's own view."`
	Title      string     `placeholder:"TEXT" help:"Add a title."`
	Legend     bool       `help:"Add a legend with counts."`
	Axes       bool       `help:"Add axes."`
	Marks      bool       `help:"Add the grid, numbers and last move, if cells are large enough."`
}

const defaultFrames, defaultFrameSide = 60, 600

func (f *pictureFlags) wanted() bool { return f.PNG+f.GIF+f.Frames != "" }

// plan turns the flags into settings, refusing now what would fail after the run.
func (f *pictureFlags) plan(game document.Game, hasView bool) (picture.Animation, error) {
	settings := picture.Animation{
		Export: picture.Export{View: f.View.region, Size: int(f.Size.or(0)), Title: f.Title, Legend: f.Legend, Axes: f.Axes},
		Frames: int(f.FrameCount.or(defaultFrames)),
	}
	if f.Marks {
		settings.Density = 1
	}
	switch {
	case !f.wanted() && *f != pictureFlags{}:
		return settings, errors.New("--size, --view, --title, --legend, --axes and --marks need --png FILE, --gif FILE or --frames FOLDER")
	case f.FrameCount != nil && f.GIF+f.Frames == "":
		return settings, errors.New("--frame-count needs --gif FILE or --frames FOLDER")
	case f.Size != nil && *f.Size == 0:
		return settings, errors.New("--size must be at least 1")
	case f.View.saved && !hasView:
		return settings, errors.New("--view saved needs an exported PNG or a saved run as the scenario")
	case f.View.saved:
		settings.View = game.View
	}
	side := grid.Root(game.Moves) // no board is smaller
	if settings.View != nil {
		side = int(max(settings.View.Width(), settings.View.Height()))
	}
	if err := picture.CheckSide(cmp.Or(settings.Size, side)); err != nil && f.PNG != "" {
		return settings, fmt.Errorf("--size: %w", err)
	}
	if f.GIF+f.Frames == "" {
		return settings, nil
	}
	return settings, settings.Check(cmp.Or(settings.Size, defaultFrameSide), f.GIF != "")
}

func (f *pictureFlags) outputs(settings picture.Animation) []output {
	frames := output{flag: "--frames", path: f.Frames}
	if f.Frames != "" {
		written, removed := settings.FrameFiles(f.Frames)
		for _, name := range slices.Concat(written, removed) {
			frames.contents = append(frames.contents, filepath.Join(f.Frames, name))
		}
	}
	return []output{{flag: "--png", path: f.PNG, kind: document.Picture}, {flag: "--gif", path: f.GIF}, frames}
}

func (f *pictureFlags) write(env *environment, settings picture.Animation, scene picture.Scene) {
	env.draw(f.PNG, func(w io.Writer, progress func(float64)) error { return settings.WritePNG(env.ctx, w, scene, progress) })
	settings.Size = cmp.Or(settings.Size, defaultFrameSide)
	env.draw(f.GIF, func(w io.Writer, progress func(float64)) error { return settings.WriteGIF(env.ctx, w, scene, progress) })
	env.drawWith(f.Frames, func(progress func(float64)) error { return settings.WriteFrames(env.ctx, f.Frames, scene, progress) })
}
