package cli

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"io"
	"path/filepath"
	"slices"
	"time"

	"truce/app/internal/document"
	"truce/internal/figure"
	"truce/sim"
	"truce/sim/board"
	"truce/sim/picture"
)

// pictureFlags say what to draw of a spiral board.
type pictureFlags struct {
	PNG    string `placeholder:"FILE" help:"Draw the board."`
	GIF    string `placeholder:"FILE" help:"Draw its growth as an animated GIF."`
	Frames string `placeholder:"FOLDER" help:"Draw its growth as frame-0001.png and so on."`

	Layout layoutFlags `embed:""`
	Look   lookFlags   `embed:""`
	Growth growthFlags `embed:""`
}

// layoutFlags say what a picture shows, and how large.
type layoutFlags struct {
	Size     sizeFlag `placeholder:"W|WxH" help:"The board's longer side, or the whole file's width and height. The default is one pixel per cell, and 600 for the growth."`
	DPI      dpiFlag  `placeholder:"300" help:"Note in the PNG how many pixels to print per inch."`
	View     viewFlag `placeholder:"X,Y,X,Y" help:"Draw only the rectangle between two cells, or \"saved\" for the file's own view."`
	Title    string   `placeholder:"TEXT" help:"Add a title."`
	Legend   bool     `help:"Add a legend with counts."`
	Rules    bool     `help:"Add a legend that defines the game: the pieces, the threats and the move."`
	Counter  bool     `help:"Add the number of the move."`
	Axes     bool     `help:"Add axes."`
	ScaleBar bool     `help:"Add a scale bar."`
	Marks    bool     `help:"Add the grid, numbers and last move, if cells are large enough."`
}

// lookFlags change the look that a PNG or a saved run brings.
type lookFlags struct {
	Colors     *board.ColorMode `placeholder:"average|majority|contrast" help:"How to color a pixel that covers several cells."`
	Only       []string         `placeholder:"NAME" sep:"none" help:"Draw this player alone. It may be repeated."`
	Background *colorFlag       `placeholder:"COLOR" help:"The color of the empty cells and the margins, such as #202020 or ivory."`
}

// growthFlags say how the growth is animated.
type growthFlags struct {
	FrameCount *countFlag   `placeholder:"60" help:"How many frames the growth takes."`
	Duration   durationFlag `placeholder:"10s" help:"How long the GIF lasts. It sets the number of frames, if nothing else does."`
	EveryMove  bool         `help:"Draw one frame a move."`
	Follow     bool         `help:"Zoom out as the board grows."`
}

const defaultFrames, defaultFrameSide = 60, 600

func (f *pictureFlags) wanted() bool { return f.PNG+f.GIF+f.Frames != "" }

// picturePlan is what the flags come to.
type picturePlan struct {
	picture.Animation
	look board.Look
}

// plan turns the flags into settings, refusing now what would fail after the run.
func (f *pictureFlags) plan(game document.Game, hasView bool) (plan picturePlan, err error) {
	animated := f.GIF+f.Frames != ""
	switch {
	case !animated && f.Growth != growthFlags{}:
		return plan, errors.New("--frame-count, --duration, --every-move and --follow need --gif FILE or --frames FOLDER")
	case !f.wanted() && (f.Layout != layoutFlags{} || f.Look.given()):
		return plan, errors.New("--size, --view, --colors and the other flags for pictures need --png FILE, --gif FILE or --frames FOLDER")
	case f.Layout.View.saved && !hasView:
		return plan, errors.New("--view saved needs an exported PNG or a saved run as the scenario")
	case f.Growth.EveryMove && f.Growth.FrameCount != nil:
		return plan, errors.New("--every-move and --frame-count both set the number of frames; give one of them")
	}
	plan.Animation = f.Growth.animation(f.Layout.export(game), game.Moves)
	plan.Cells = game.Cells
	if v := plan.View; v != nil && !f.Layout.View.saved && max(-v.Left, -v.Bottom, v.Right, v.Top) > 1e9 {
		return plan, errors.New("--view is beyond the limit of a billion cells from the center")
	}
	plan.look, err = f.Look.look(game)
	if err != nil {
		return plan, err
	}
	if f.PNG != "" {
		if err := plan.checkSize(game); err != nil {
			return plan, err
		}
	}
	if animated {
		if err := plan.Check(f.GIF != ""); err != nil {
			return plan, err
		}
	}
	return plan, plan.checkCaptions(game.Scenario)
}

func (f layoutFlags) export(game document.Game) picture.Export {
	e := picture.Export{
		View: f.View.region(game), Size: f.Size.side, FileSize: f.Size.file, DPI: int(f.DPI),
		Title: f.Title, Legend: f.Legend, Rules: f.Rules, Counter: f.Counter, Axes: f.Axes, ScaleBar: f.ScaleBar,
	}
	if f.Marks {
		e.Density = 1
	}
	return e
}

func (f lookFlags) given() bool { return f.Colors != nil || f.Only != nil || f.Background != nil }

func (f lookFlags) look(game document.Game) (board.Look, error) {
	look := game.Look
	if f.Colors != nil {
		look.Colors = *f.Colors
	}
	if f.Background != nil {
		look.Empty = color.RGBA(*f.Background)
	}
	if f.Only != nil {
		look.Hidden = ^sim.PlayerSet(0) >> (sim.MaxPlayers - len(game.Scenario.Players))
	}
	for _, name := range f.Only {
		player, err := game.Scenario.Find(name)
		if err != nil {
			return look, fmt.Errorf("--only: %w", err)
		}
		look.Hidden &^= 1 << player
	}
	return look, nil
}

func (f growthFlags) animation(e picture.Export, moves int64) picture.Animation {
	a := picture.Animation{Export: e, Frames: defaultFrames, EveryMove: f.EveryMove, Duration: time.Duration(f.Duration), Follow: f.Follow}
	switch {
	case f.EveryMove:
		a.Frames = int(max(moves, 1))
	case f.FrameCount != nil:
		a.Frames = int(*f.FrameCount)
	case f.Duration != 0:
		a.Frames = picture.FramesIn(a.Duration)
	}
	return a
}

func (f *pictureFlags) outputs(settings picturePlan) []output {
	frames := output{flag: "--frames", path: f.Frames}
	if f.Frames != "" {
		written, removed := settings.FrameFiles(f.Frames)
		for _, name := range slices.Concat(written, removed) {
			frames.contents = append(frames.contents, filepath.Join(f.Frames, name))
		}
	}
	return []output{{flag: "--png", path: f.PNG, kind: document.Picture}, {flag: "--gif", path: f.GIF}, frames}
}

func (f *pictureFlags) write(env *environment, settings picturePlan, scene picture.Scene) {
	scene.Look = settings.look
	if settings.Legend || settings.Rules || settings.Density > 0 {
		warnOfMissingLetters(env, append(scene.Scenario.Names(), settings.Title)...)
	} else {
		warnOfMissingLetters(env, settings.Title)
	}
	env.draw(f.PNG, func(w io.Writer, progress func(float64)) error { return settings.WritePNG(env.ctx, w, scene, progress) })
	settings.Size = cmp.Or(settings.Size, defaultFrameSide)
	env.draw(f.GIF, func(w io.Writer, progress func(float64)) error { return settings.WriteGIF(env.ctx, w, scene, progress) })
	env.drawWith(f.Frames, func(progress func(float64)) error { return settings.WriteFrames(env.ctx, f.Frames, scene, progress) })
}

// warnOfMissingLetters is for the texts that are about to be drawn in a picture.
func warnOfMissingLetters(env *environment, texts ...string) {
	if warning := figure.FontWarning(texts...); warning != "" {
		fmt.Fprintln(env.stderr, "truce: warning:", warning)
	}
}
