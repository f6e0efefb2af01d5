package doctor

import (
	"context"
	"image"
	"time"

	"truce/gpu"
	"truce/internal/backend"
	"truce/internal/count"
	"truce/internal/engine"
	"truce/internal/gpu/play"
	"truce/internal/parallel"
	"truce/sim"
	"truce/sim/board"
	"truce/sim/grid"
	"truce/sim/hex/savanna"
	"truce/sim/picture"
)

// trial is work that can be timed on either backend.
type trial struct {
	name, unit string
	work       *backend.Work
	// run sets the work up on a device, or on the CPU if that is nil, and passes one step of it to repeat.
	run func(device *gpu.Device, repeat func(step) error) error
}

// step does a little more of some work, and returns how much is done in all.
type step func() (float64, error)

var quickTrials = []trial{
	{"Playing two-knights from move 64M", "moves", backend.Playing, playing("two-knights", 1, 64e6)},
	{"Drawing five-mixed at 1280×720", "frames", picture.Drawing, drawing("five-mixed", 4e6)},
	{"The hex world at 512×512", "ticks", backend.Grazing, grazing(512, savanna.Rows)},
}

var longTrials = []trial{
	{"Playing two-knights from move 1G", "moves", backend.Playing, playing("two-knights", 1, 1e9)},
	{"Playing five-mixed from move 64M", "moves", backend.Playing, playing("five-mixed", 1, 64e6)},
	{"Playing 256 × three-knights from move 1M", "moves", backend.Playing, playing("three-knights", 256, 1e6)},
	{"The hex world at 1024×1024, in rows", "ticks", backend.Grazing, grazing(1024, savanna.Rows)},
	{"The hex world at 1024×1024, in Morton order", "ticks", backend.Grazing, grazing(1024, savanna.Morton)},
	{"The hex world at 1024×1024, in a spiral", "ticks", backend.Grazing, grazing(1024, savanna.Spiral)},
}

// measure returns the work done in a second. The first step, which warms the backend up, does not count.
func (t trial) measure(ctx context.Context, device *gpu.Device, length time.Duration) (rate float64, err error) {
	err = t.run(device, func(step step) error {
		first, err := step()
		for start := time.Now(); err == nil && time.Since(start) < length; {
			var done float64
			if done, err = step(); err == nil {
				rate, err = (done-first)/time.Since(start).Seconds(), ctx.Err()
			}
		}
		return err
	})
	return rate, err
}

func (t trial) speed(rate float64) string {
	if rate == 0 {
		return "-"
	}
	return count.Short(rate) + " " + t.unit + "/s"
}

// playing plays copies of a game. The CPU shares them among all its cores.
func playing(preset string, copies int, from int64) func(*gpu.Device, func(step) error) error {
	return func(device *gpu.Device, repeat func(step) error) error {
		scenario, _ := sim.Preset(preset)
		game, err := sim.NewGame(scenario)
		if err != nil {
			return err
		}
		game.Play(from, nil)
		if device == nil {
			return repeat(playOnCores(game, copies))
		}
		states := make([]engine.State, copies)
		for i := range states {
			states[i] = (*engine.Engine)(game).State()
		}
		games, err := play.Load(device, states...)
		if err != nil {
			return err
		}
		defer games.Close()
		return repeat(func() (moves float64, err error) {
			_, err = games.Advance(sim.MaxMoves, nil)
			for i := range copies {
				moves += float64(games.Moves(i))
			}
			return moves, err
		})
	}
}

func playOnCores(game *sim.Game, copies int) step {
	games := make([]*sim.Game, copies)
	for i := range games {
		games[i] = game.Clone()
	}
	return func() (float64, error) {
		parallel.Each(parallel.Size(), copies, func(_, i int) { games[i].Play(int64(1e7/copies), nil) })
		return float64(games[0].Moves()) * float64(copies), nil
	}
}

// drawing zooms in and out of a whole board, so that no frame can reuse the last one's pixels.
func drawing(preset string, moves int64) func(*gpu.Device, func(step) error) error {
	return func(device *gpu.Device, repeat func(step) error) error {
		scenario, _ := sim.Preset(preset)
		run, err := board.NewRun(scenario, nil)
		if err != nil {
			return err
		}
		run.Play(moves, nil)
		scene, dst := picture.Scene{Board: run.Board(), Scenario: scenario}, image.NewRGBA(image.Rect(0, 0, 1280, 720))
		whole, frames := picture.Fit(grid.Within(scene.Board.Radius()), dst.Rect.Size()), 0
		var onCPU picture.Screen
		var onGL picture.GLScreen
		defer onGL.Close()
		return repeat(func() (_ float64, err error) {
			frames++
			if view := whole.Zoom(frames%2, image.Point{}, image.Point{}); device == nil {
				onCPU.Paint(dst, scene, view, picture.Marks{})
			} else {
				_, err = onGL.Paint(device, dst.Rect.Size(), scene, view, picture.Marks{})
			}
			return float64(frames), err
		})
	}
}

func grazing(side int, layout savanna.Layout) func(*gpu.Device, func(step) error) error {
	return func(device *gpu.Device, repeat func(step) error) error {
		recipe := savanna.DefaultRecipe()
		recipe.Width, recipe.Height = side, side
		var fault error
		via := backend.NewSwitch(backend.Of(device), func() (*gpu.Device, error) { return device, nil }, func(err error) { fault = err })
		if device != nil {
			_, fault = via.Await(backend.Grazing)
		}
		world := backend.NewWorld(savanna.New(recipe, layout), via)
		defer world.Close()
		return repeat(func() (float64, error) {
			world.Advance(savanna.AfterTicks(savanna.MaxTicks), func(savanna.Record) {})
			return float64(world.Now()) / savanna.Phases, fault
		})
	}
}
