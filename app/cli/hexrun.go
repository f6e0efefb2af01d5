package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"truce/app/internal/document"
	"truce/gpu"
	"truce/internal/count"
	"truce/internal/safefile"
	"truce/sim/hex/hexpicture"
	"truce/sim/hex/savanna"
	"truce/sim/picture"
)

type hexRunCommand struct {
	From     string              `placeholder:"FILE" help:"Carry on from a saved world, or start as an exported PNG did."`
	Width    *countFlag          `placeholder:"1024" help:"Columns."`
	Height   *countFlag          `placeholder:"1024" help:"Rows."`
	Ticks    countFlag           `required:"" placeholder:"T" help:"The tick to reach."`
	Seed     *uint64             `placeholder:"1" help:"Decides the land, and all chance."`
	Rule     map[string]int64    `placeholder:"NAME=N" mapsep:"," help:"Change rules, as in growth=40,fear=0."`
	Schedule savanna.Schedule    `placeholder:"colored|racy" help:"Fire one color at a time, or model all cells firing at once."`
	Backend  gpu.Backend         `default:"auto" placeholder:"auto|cpu|gl" help:"What runs it. auto measures which is faster."`
	Workers  *int                `placeholder:"N" help:"Threads on the CPU. The default is one for each core."`
	Layout   savanna.MemoryOrder `default:"rows" placeholder:"rows|morton|spiral" help:"The order of the cells in memory."`
	Memory   memoryFlag          `placeholder:"1GiB" help:"Refuse a world that needs more. The default is half the machine's."`
	JSON     bool                `help:"Print the result as JSON."`

	PNG  string     `group:"Files" placeholder:"FILE" help:"Draw the world."`
	Size *countFlag `group:"Files" placeholder:"PIXELS" help:"The picture's longer side. The default is one pixel per cell."`
	CSV  string     `group:"Files" placeholder:"FILE" help:"Write the census and the ledger of every tick."`
	Save string     `group:"Files" placeholder:"FILE" help:"Save the world, also on Ctrl-C."`
}

// hexReport is the result of running the hex world. Scripts rely on its JSON names.
type hexReport struct {
	Ticks   int64          `json:"ticks"`
	Backend gpu.Backend    `json:"backend"`
	Seconds float64        `json:"seconds"`
	State   string         `json:"state"`
	Lost    int64          `json:"lost"`
	Census  savanna.Census `json:"census"`
	Ledger  savanna.Ledger `json:"ledger"`
}

func (c *hexRunCommand) Run(env *environment) error {
	recipe, saved, err := c.plan(env)
	if err != nil {
		return badInput{err}
	}
	if err := checkWritable(c.PNG, c.CSV, c.Save); err != nil {
		return err
	}
	via, err := useBackend(env, c.Backend, savanna.Workload())
	if err != nil {
		return err
	}
	defer via.tellFault(env)

	var start *savanna.State
	if saved == nil {
		start = savanna.New(recipe, c.Layout)
	} else {
		start = saved.Reordered(c.Layout)
		start.Change(recipe.Rules, recipe.Schedule)
	}
	if c.Workers != nil {
		start.Workers = *c.Workers
	}
	world := savanna.NewSimulation(start, via.Switch)
	took, stopped, err := c.runWithCSV(via.ctx, env, world)
	if err != nil {
		return err
	}
	end := world.View()
	books := end.Count()
	return errors.Join(stopped,
		c.print(env.stdout, hexReport{books.Tick, world.MainBackend(), took.Seconds(), end.Hash(), books.Lost(), books.Census, books.Ledger}, end),
		c.writeFiles(env, end, books.Census, stopped == nil))
}

// plan refuses now what would fail later. saved is nil for a new world.
func (c *hexRunCommand) plan(env *environment) (recipe savanna.Config, saved *savanna.State, err error) {
	recipe, budget := savanna.DefaultConfig(), c.Memory.budget()
	if c.From != "" {
		opened, _, err := openAs[document.Savanna](env, c.From, budget)
		if err != nil {
			return recipe, nil, err
		}
		recipe, saved = opened.Config, opened.Saved
	}
	switch {
	case c.From != "" && (c.Width != nil || c.Height != nil || c.Seed != nil):
		return recipe, nil, errors.New("--from brings its own --width, --height and --seed")
	case saved != nil && saved.Now > savanna.AfterTicks(int64(c.Ticks)):
		return recipe, nil, fmt.Errorf("%s is past --ticks %d already, at tick %s", c.From, c.Ticks, count.Full(saved.Now.Tick()))
	case c.Ticks > savanna.MaxTicks:
		return recipe, nil, fmt.Errorf("--ticks is beyond the limit of %s", count.Full(savanna.MaxTicks))
	case c.Workers != nil && (*c.Workers < 1 || *c.Workers > 1024):
		return recipe, nil, fmt.Errorf("--workers must be from 1 to 1,024, not %d", *c.Workers)
	case c.Size != nil && (c.PNG == "" || *c.Size == 0):
		return recipe, nil, errors.New("--size must be at least 1, and needs --png FILE")
	}
	recipe.Width, recipe.Height = int(c.Width.or(int64(recipe.Width))), int(c.Height.or(int64(recipe.Height)))
	recipe.Seed, recipe.Schedule = *cmp.Or(c.Seed, &recipe.Seed), cmp.Or(c.Schedule, recipe.Schedule)
	for _, key := range slices.Sorted(maps.Keys(c.Rule)) {
		err = errors.Join(err, recipe.Rules.Set(key, c.Rule[key]))
	}
	return recipe, saved, errors.Join(err, recipe.Check(c.Layout, int64(budget)), picture.CheckSide(int(c.Size.or(0))))
}

// runWithCSV keeps the CSV even if the run is cut short, for the ticks that it has.
func (c *hexRunCommand) runWithCSV(ctx context.Context, env *environment, world *savanna.Simulation) (took time.Duration, stopped, err error) {
	home, goal := world.View(), savanna.AfterTicks(int64(c.Ticks))
	run := func(note func(savanna.Record) error) (err error) {
		progress, first, start := newProgress(env, "Running"), world.Now(), time.Now()
		defer progress.erase()
		for world.Now() < goal && err == nil && stopped == nil {
			world.Advance(goal, func(r savanna.Record) { home.Log(r); err = cmp.Or(err, note(r)) })
			progress.show(float64(world.Now()-first) / float64(goal-first))
			if why := whyStopped(ctx); why != nil {
				stopped = fmt.Errorf("%w after %s", why, count.Of(world.Now().Tick(), "tick"))
			}
		}
		took = time.Since(start)
		return err
	}
	if c.CSV == "" {
		err = run(func(savanna.Record) error { return nil })
	} else {
		err = safefile.Write(c.CSV, func(w io.Writer) error {
			return cmp.Or(savanna.WriteCSV(w, home.History), run(func(r savanna.Record) error { return r.WriteCSV(w) }))
		})
	}
	return took, stopped, err
}

func (c *hexRunCommand) print(w io.Writer, r hexReport, world *savanna.State) error {
	if c.JSON {
		return writeJSON(w, r)
	}
	_, err := fmt.Fprintf(w, "%s of %s × %s cells in %.3f s (%s)\n\nGrass   %s cells\nZebras  %s\nLions   %s\nLost    %s\nState   %s\n",
		count.Of(r.Ticks, "tick"), count.Full(int64(world.Width)), count.Full(int64(world.Height)), r.Seconds, r.Backend.Label(),
		count.Full(r.Census.Grass), count.Full(r.Census.Zebra), count.Full(r.Census.Lion), count.Full(r.Lost), r.State)
	return err
}

func (c *hexRunCommand) writeFiles(env *environment, world *savanna.State, census savanna.Census, finished bool) (err error) {
	if c.Save != "" {
		err = safefile.Write(c.Save, func(w io.Writer) error { return world.Save(context.Background(), w, nil) })
	}
	if c.PNG == "" {
		return err
	} else if !finished {
		return errors.Join(err, fmt.Errorf("%s was not written", c.PNG))
	}
	export := hexpicture.Scene{Savanna: world, Census: census}.Export(nil, int(c.Size.or(0)))
	return errors.Join(err, writePicture(env, c.PNG, func(w io.Writer, progress func(float64)) error { return export.WritePNG(env.ctx, w, progress) }))
}
