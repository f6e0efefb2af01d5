package doctor

import (
	"cmp"
	"context"
	"image"
	"time"

	"truce/gpu"
	"truce/internal/count"
	"truce/internal/parallel"
	"truce/sim"
	"truce/sim/board"
	"truce/sim/grid"
	"truce/sim/hex/savanna"
	"truce/sim/picture"
)

// benchmark is work that can be timed on either backend.
type benchmark struct {
	name, unit string
	work       *gpu.Workload
	run        job
}

// job sets some work up on a device, or on the CPU if that is nil, and does it step by step. After
// each step it tells proceed how much is done in all, and ends when that reports false.
type job func(device *gpu.Device, proceed func(done float64) bool) error

var quickBenchmarks = []benchmark{
	{"Playing two-knights from move 64M", "moves", board.Workload(), playing("two-knights", 1, 64e6)},
	{"Drawing five-mixed at 1280×720", "frames", picture.Workload(), drawing("five-mixed", 4e6)},
	{"The hex world at 512×512", "ticks", savanna.Workload(), runningSavanna(512, savanna.Rows)},
}

var longBenchmarks = []benchmark{
	{"Playing two-knights from move 1G", "moves", board.Workload(), playing("two-knights", 1, 1e9)},
	{"Playing five-mixed from move 64M", "moves", board.Workload(), playing("five-mixed", 1, 64e6)},
	{"Playing 256 × three-knights from move 1M", "moves", board.Workload(), playing("three-knights", 256, 1e6)},
	{"The hex world at 1024×1024, in rows", "ticks", savanna.Workload(), runningSavanna(1024, savanna.Rows)},
	{"The hex world at 1024×1024, in Morton order", "ticks", savanna.Workload(), runningSavanna(1024, savanna.Morton)},
	{"The hex world at 1024×1024, in a spiral", "ticks", savanna.Workload(), runningSavanna(1024, savanna.Spiral)},
}

// measure returns the work done in a second. The first step, which warms the backend up, does not count.
func (b benchmark) measure(ctx context.Context, device *gpu.Device, length time.Duration) (rate float64, err error) {
	var first float64
	var start time.Time
	err = b.run(device, func(done float64) bool {
		if start.IsZero() {
			first, start = done, time.Now()
		} else {
			rate = (done - first) / time.Since(start).Seconds()
		}
		return ctx.Err() == nil && time.Since(start) < length
	})
	return rate, cmp.Or(err, ctx.Err())
}

func (b benchmark) speed(rate float64) string {
	if rate == 0 {
		return "-"
	}
	return count.Short(rate) + " " + b.unit + "/s"
}

func playedTo(preset string, move int64, o board.Options) (*board.Run, error) {
	scenario, err := sim.Preset(preset)
	if err != nil {
		return nil, err
	}
	run, err := board.NewRun(scenario, o)
	if err != nil {
		return nil, err
	}
	return run, run.PlayTo(context.Background(), move, nil)
}

// playing plays copies of a game. The CPU shares them among all its cores.
func playing(preset string, copies int, from int64) job {
	return func(device *gpu.Device, proceed func(float64) bool) (err error) {
		runs := make([]*board.Run, copies)
		for i := range runs {
			runs[i], err = playedTo(preset, from, board.Options{WithoutBoard: true})
			if err != nil {
				return err
			}
		}
		if device != nil {
			return board.PlayTogether(context.Background(), device, runs, sim.MaxMoves, func(moves int64) bool { return proceed(float64(moves)) })
		}
		errs := make([]error, copies)
		for goal := from; err == nil && proceed(float64(goal)*float64(copies)); {
			goal += int64(1e7 / copies)
			parallel.Each(parallel.Workers(), copies, func(_, i int) { errs[i] = runs[i].PlayTo(context.Background(), goal, nil) })
			err = cmp.Or(errs...)
		}
		return err
	}
}

// drawing zooms in and out of a whole board, so that no frame can reuse the last one's pixels.
func drawing(preset string, moves int64) job {
	return func(device *gpu.Device, proceed func(float64) bool) error {
		run, err := playedTo(preset, moves, board.Options{})
		if err != nil {
			return err
		}
		scenario, _ := sim.Preset(preset) // it has just been played
		scene := picture.Scene{Board: run.Board(), Scenario: scenario}
		dst := image.NewRGBA(image.Rect(0, 0, 1280, 720))
		whole := grid.Fit(grid.Within(scene.Board.Radius()), dst.Rect.Size())
		var onCPU picture.Screen
		var onGL picture.GLScreen
		defer onGL.Close()
		for frames := 1; ; frames++ {
			view := whole.Zoom(frames%2, image.Point{}, image.Point{})
			if device == nil {
				onCPU.Paint(dst, scene, view, picture.Marks{})
			} else {
				_, err = onGL.Paint(device, dst.Rect.Size(), scene, view, picture.Marks{})
			}
			if err != nil || !proceed(float64(frames)) {
				return err
			}
		}
	}
}

func runningSavanna(side int, order savanna.MemoryOrder) job {
	return func(device *gpu.Device, proceed func(float64) bool) error {
		config := savanna.DefaultConfig()
		config.Width, config.Height = side, side
		var failure error
		backends := gpu.NewSwitch(gpu.BackendOf(device), func() (*gpu.Device, error) { return device, nil }, func(err error) { failure = err })
		if device != nil {
			_, failure = backends.Await(savanna.Workload())
		}
		simulation := savanna.NewSimulation(savanna.New(config, order), backends)
		defer simulation.Close()
		for {
			simulation.Advance(savanna.AfterTicks(savanna.MaxTicks), func(savanna.Record) {})
			if failure != nil || !proceed(float64(simulation.Now().Tick())) {
				return failure
			}
		}
	}
}
