package atlas

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	"truce/gpu"
	"truce/internal/memory"
	"truce/internal/parallel"
	"truce/sim"
	"truce/sim/board"
	"truce/sim/picture"
)

// Options says what Play may use.
type Options struct {
	Device *gpu.Device // plays many entries at once; with nil, all the CPU's cores play
	Memory int64       // as in board.Options
}

// Play plays entries that all go to the same move. It calls played with each, on any goroutine, and
// stops at the first error, which is a board.DeviceError if it is worth trying again on the CPU. An
// entry that needs far more memory or work than is usual is cut short.
func Play(ctx context.Context, entries []Entry, o Options, played func(Entry) error) error {
	outer := ctx
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	limits := &budget{memory: memory.Budget(o.Memory).OrDefault()}
	// A device gets as many games at once as it plays in about a second, so that results keep coming.
	const maxBatchSize = 512
	batchSize := 2
	if o.Device == nil {
		batchSize = maxBatchSize
	}
	for len(entries) > 0 && ctx.Err() == nil {
		batch := entries[:min(batchSize, len(entries))]
		entries = entries[len(batch):]
		games := make([]*game, len(batch))
		if o.Device != nil {
			start := time.Now()
			err := playOnDevice(ctx, o, batch, games)
			if memory.Exceeded(err) {
				clear(games) // the CPU plays them again, each within its budget
			} else if err != nil {
				return err
			}
			if time.Since(start) < time.Second {
				batchSize = min(2*batchSize, maxBatchSize)
			}
		}
		parallel.Each(parallel.Workers(), len(batch), func(_, i int) {
			if ctx.Err() != nil {
				return
			}
			e, err := finish(ctx, batch[i], games[i], limits)
			games[i] = nil // frees its board
			if err == nil {
				err = played(e)
			}
			if err != nil {
				stop(err)
			}
		})
	}
	return cmp.Or(outer.Err(), context.Cause(ctx))
}

// game is an entry that is being played.
type game struct {
	run    *board.Run
	hashes []cellHash
}

func newGame(s sim.Scenario, memory int64) (*game, error) {
	run, err := board.NewRun(s, board.Options{Memory: memory})
	if err != nil {
		return nil, err
	}
	g := &game{run, make([]cellHash, len(s.Players))}
	run.SetObserver(func(player int, first int64, words []uint64) { g.hashes[player].add(first, words) })
	return g, nil
}

// playOnDevice fills games with those of the entries, played to their move.
func playOnDevice(ctx context.Context, o Options, entries []Entry, games []*game) (err error) {
	runs := make([]*board.Run, len(entries))
	for i, e := range entries {
		games[i], err = newGame(e.Scenario, o.Memory)
		if err != nil {
			return err
		}
		runs[i] = games[i].run
	}
	return board.PlayTogether(ctx, o.Device, runs, entries[0].Moves, nil)
}

// finish plays the rest of a game, or all of it if that is nil, and measures the board.
func finish(ctx context.Context, e Entry, g *game, limits *budget) (_ Entry, err error) {
	if g == nil {
		g, err = newGame(e.Scenario, int64(limits.memory))
		if err != nil {
			return e, err
		}
	}
	done, err := limits.play(ctx, g.run, e.Moves)
	defer done()
	if err != nil {
		return e, err
	}
	if g.run.Moves() < e.Moves {
		e.Moves, e.CutShort, e.memory = g.run.Moves(), true, int64(limits.memory)
	}
	whole := sha256.New()
	whole.Write([]byte{byte(e.Scenario.Board)})
	for i := range g.hashes {
		whole.Write(g.hashes[i].sum())
	}
	e.Qualities = measure(g.run.Board())
	e.BoardHash = fmt.Sprintf("b%x", whole.Sum(nil)[:8]) // the letter keeps spreadsheets from reading it as a number
	var png bytes.Buffer
	err = picture.Export{Size: ThumbnailSide}.WritePNG(ctx, &png, picture.Scene{Board: g.run.Board(), Scenario: e.Scenario}, nil)
	e.Thumbnail = bytes.Clone(png.Bytes())
	return e, err
}
