package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"truce/internal/backend"
	"truce/internal/board"
	"truce/internal/count"
	"truce/internal/document"
	"truce/internal/engine"
	"truce/internal/memory"
	"truce/internal/picture"
	"truce/internal/safefile"
	"truce/internal/spiral"
	"truce/sim"
)

type runCommand struct {
	Scenario string         `arg:"" help:"A preset, a scenario file or an exported PNG."`
	Moves    *countFlag     `placeholder:"N" help:"Moves to play, such as 64M or 1e9. A PNG brings its own."`
	Backend  backend.Choice `default:"auto" placeholder:"auto|cpu|gl" help:"What plays the moves. auto measures which is faster."`
	JSON     bool           `help:"Print the result as JSON."`
	Checksum bool           `help:"Also print the sum of each player's cell numbers."`
	Memory   memoryFlag     `placeholder:"1GiB" help:"Stop rather than use more memory. The default is half the machine's."`

	PNG    string     `group:"Picture" placeholder:"FILE" help:"Draw the board."`
	Size   *countFlag `group:"Picture" placeholder:"PIXELS" help:"The board's longer side. The default is one pixel per cell."`
	View   viewFlag   `group:"Picture" placeholder:"X,Y,X,Y" help:"Draw only the rectangle between two cells, or \"saved\" for a PNG's own view."`
	Title  string     `group:"Picture" placeholder:"TEXT" help:"Add a title."`
	Legend bool       `group:"Picture" help:"Add a legend with counts."`
	Axes   bool       `group:"Picture" help:"Add axes."`
	Marks  bool       `group:"Picture" help:"Add the grid, numbers and last move, if cells are large enough."`
}

// slicer plays a game for some milliseconds, and for at most the moves that are due.
type slicer func(due int64, observe sim.Observer)

func (c *runCommand) Run(env *environment) error {
	doc, err := openIn(document.Spiral, c.Scenario)
	if err != nil {
		return err
	}
	if c.Moves != nil {
		doc.Moves = int64(*c.Moves)
	} else if doc.Kind != document.Picture {
		return badInput{errors.New("--moves is needed, as in --moves 1M")}
	}
	export, err := c.export(doc)
	if err != nil {
		return badInput{err}
	}
	via, err := useBackend(env, c.Backend, backend.Playing)
	if err != nil {
		return err
	}
	defer via.tellFault(env)
	if c.PNG == "" {
		game, err := backend.NewGame(doc.Scenario, via.Switch)
		if err != nil {
			return err
		}
		return c.playAndReport(via.ctx, env, game, game.PlaySlice, doc.Bookmark)
	}
	if err := safefile.Check(c.PNG); err != nil {
		return err
	}
	run, err := board.NewRun(doc.Scenario, via.Switch)
	if err != nil {
		return err
	}
	if err := c.playAndReport(via.ctx, env, run.Game(), run.PlaySlice, doc.Bookmark); err != nil {
		return fmt.Errorf("%w; %s was not written", err, c.PNG)
	}
	return writePicture(env, c.PNG, func(w io.Writer, progress func(float64)) error {
		return export.WritePNG(env.ctx, w, picture.Scene{Board: run.Board(), Scenario: doc.Scenario}, progress)
	})
}

// export turns the picture's flags into its settings, refusing now what would fail after the run.
func (c *runCommand) export(doc document.Document) (picture.Export, error) {
	e := picture.Export{View: c.View.region, Title: c.Title, Legend: c.Legend, Axes: c.Axes}
	if c.Marks {
		e.Density = 1
	}
	if c.PNG == "" {
		if e != (picture.Export{}) || c.Size != nil || c.View.saved {
			return e, errors.New("--size, --view, --title, --legend, --axes and --marks need --png FILE")
		}
		return e, nil
	}
	if c.View.saved {
		if doc.Kind != document.Picture {
			return e, errors.New("--view saved needs an exported PNG as the scenario")
		}
		e.View = doc.View
	}
	side := spiral.Root(doc.Moves) // no board is smaller
	if e.View != nil {
		side = int(max(e.View.Width(), e.View.Height()))
	}
	if c.Size != nil {
		if *c.Size == 0 {
			return e, errors.New("--size must be at least 1")
		}
		e.Size, side = int(*c.Size), int(*c.Size)
	}
	if err := picture.CheckSide(side); err != nil {
		return e, fmt.Errorf("--size: %w", err)
	}
	return e, nil
}

// playAndReport prints the result even if the game is cut short, for the moves that were played.
func (c *runCommand) playAndReport(ctx context.Context, env *environment, g *backend.Game, slice slicer, goal document.Bookmark) error {
	var sums *engine.Checksums
	var observe sim.Observer
	if c.Checksum {
		sums = new(engine.Checksums)
		observe = sums.Add
	}
	budget, progress, start := c.Memory.apply(), newProgress(env, "Playing"), time.Now()
	stopped := play(ctx, budget, g, slice, goal.Moves, observe, func() bool {
		progress.show(float64(g.Moves()) / float64(goal.Moves))
		return true
	})
	result := newReport(goal.Scenario, g, time.Since(start), sums)
	progress.erase()
	if c.JSON {
		return errors.Join(stopped, writeJSON(env.stdout, result))
	}
	return errors.Join(stopped, result.writeTable(env.stdout))
}

// play plays up to a goal, for as long as goOn agrees, Ctrl-C is not pressed and memory lasts.
func play(ctx context.Context, budget memory.Budget, g *backend.Game, slice slicer, goal int64, observe sim.Observer, goOn func() bool) error {
	for g.Moves() < goal && goOn() {
		if err := whyStopped(ctx); err != nil {
			return fmt.Errorf("%w after %s", err, count.Of(g.Moves(), "move"))
		}
		if err := budget.Check(); err != nil {
			return fmt.Errorf("%w after %s (--memory allows more)", err, count.Of(g.Moves(), "move"))
		}
		slice(goal-g.Moves(), observe)
	}
	return nil
}
