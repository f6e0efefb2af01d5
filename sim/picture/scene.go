// Package picture paints a spiral board, for the screen and for export alike.
package picture

import (
	"context"
	"image"
	"image/color"

	"truce/internal/parallel"
	"truce/sim"
	"truce/sim/board"
	"truce/sim/grid"
)

// Scene is a board with the scenario that it was played from.
type Scene struct {
	Board    *board.Board
	Scenario sim.Scenario
}

// Play plays a scenario to a move on the CPU, and returns the scene. For more control, use a board.Run.
func Play(ctx context.Context, s sim.Scenario, moves int64) (Scene, error) {
	run, err := board.NewRun(s, board.Options{})
	if err != nil {
		return Scene{}, err
	}
	if err := run.PlayTo(ctx, moves, nil); err != nil {
		return Scene{}, err
	}
	return Scene{run.Board(), s}, nil
}

func (s Scene) colors() []color.RGBA {
	colors := make([]color.RGBA, len(s.Scenario.Players))
	for i, p := range s.Scenario.Players {
		colors[i] = p.Color
	}
	return colors
}

// drawers draws chunks, which are squares of board.PageSide pixels, on all cores. Its zero value is ready to use.
type drawers []board.Drawer

func (d *drawers) draw(chunks []*image.RGBA, s Scene, m grid.Mapping) {
	if *d == nil {
		*d = make(drawers, parallel.Workers())
	}
	for i := range *d {
		(*d)[i].Prepare(s.Board, m, s.colors())
	}
	parallel.Each(len(*d), len(chunks), func(worker, chunk int) { (*d)[worker].Draw(chunks[chunk]) })
}
