package atlas

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash"
	"time"

	"truce/gpu"
	"truce/internal/parallel"
	"truce/sim"
	"truce/sim/board"
	"truce/sim/picture"
)

// ThumbnailSide is the longer side of an entry's picture, in pixels.
const ThumbnailSide = 160

// Entry is one scenario of a survey, and once it has been played, what came of it.
type Entry struct {
	Number   int          `json:"-"` // from 1
	Scenario sim.Scenario `json:"-"`
	Moves    int64        `json:"moves"`
	Qualities
	BoardHash  string `json:"board"` // a hash of who holds which cells
	Thumbnail  []byte `json:"-"`     // a PNG that Truce can open
	Duplicates int    `json:"-"`     // the identical boards that Arrange has collapsed into it
}

// Entries numbers some scenarios, which are to be played to a move.
func Entries(scenarios []sim.Scenario, moves int64) (entries []Entry) {
	for i, s := range scenarios {
		entries = append(entries, Entry{Number: i + 1, Scenario: s, Moves: moves})
	}
	return entries
}

// Options says what Play may use.
type Options struct {
	Device *gpu.Device // plays many entries at once; with nil, all the CPU's cores play
	Memory int64       // as in board.Options
}

// Play plays entries that all go to the same move. It calls played with each, on any goroutine, and
// stops at the first error, which is a board.DeviceError if the CPU might do better.
func Play(ctx context.Context, entries []Entry, o Options, played func(Entry) error) error {
	outer := ctx
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	// A device gets as many games at once as it plays in about a second, so that results keep coming.
	const mostAtOnce = 512
	atOnce := 2
	if o.Device == nil {
		atOnce = mostAtOnce
	}
	for len(entries) > 0 && ctx.Err() == nil {
		some := entries[:min(atOnce, len(entries))]
		entries = entries[len(some):]
		trials := make([]*game, len(some))
		if start := time.Now(); o.Device != nil {
			if err := playOnDevice(ctx, o, some, trials); err != nil {
				return err
			} else if time.Since(start) < time.Second {
				atOnce = min(2*atOnce, mostAtOnce)
			}
		}
		parallel.Each(parallel.Workers(), len(some), func(_, i int) {
			if ctx.Err() != nil {
				return
			}
			e, err := finish(ctx, some[i], trials[i], o)
			if trials[i] = nil; err == nil {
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
	prints []cellHash
}

func newGame(s sim.Scenario, o Options) (*game, error) {
	run, err := board.NewRun(s, board.Options{Memory: o.Memory})
	if err != nil {
		return nil, err
	}
	t := &game{run, make([]cellHash, len(s.Players))}
	run.SetObserver(func(player int, first int64, words []uint64) { t.prints[player].add(first, words) })
	return t, nil
}

// playOnDevice fills trials with those of the entries, played to their move.
func playOnDevice(ctx context.Context, o Options, entries []Entry, trials []*game) (err error) {
	runs := make([]*board.Run, len(entries))
	for i, e := range entries {
		trials[i], err = newGame(e.Scenario, o)
		if err != nil {
			return err
		}
		runs[i] = trials[i].run
	}
	return board.PlayTogether(ctx, o.Device, runs, entries[0].Moves, nil)
}

// finish plays the rest of a trial, or all of it if that is nil, and measures the board.
func finish(ctx context.Context, e Entry, t *game, o Options) (_ Entry, err error) {
	if t == nil {
		if t, err = newGame(e.Scenario, o); err != nil {
			return e, err
		}
	}
	err = t.run.PlayTo(ctx, e.Moves, nil)
	if err != nil {
		return e, err
	}
	whole := sha256.New()
	whole.Write([]byte{byte(e.Scenario.Board)})
	for i := range t.prints {
		whole.Write(t.prints[i].sum())
	}
	e.Qualities, e.BoardHash = measure(t.run.Board()), fmt.Sprintf("b%x", whole.Sum(nil)[:8]) // a spreadsheet reads no number into a letter
	var png bytes.Buffer
	err = picture.Export{Size: ThumbnailSide}.WritePNG(ctx, &png, picture.Scene{Board: t.run.Board(), Scenario: e.Scenario}, func(float64) {})
	e.Thumbnail = bytes.Clone(png.Bytes())
	return e, err
}

// cellHash hashes one player's cells, however they are split among calls.
type cellHash struct {
	hash    hash.Hash
	first   int64 // of word
	word    uint64
	pending []byte
}

func (f *cellHash) add(first int64, words []uint64) {
	for i, word := range words {
		if at := first + 64*int64(i); word != 0 && at != f.first {
			f.flush(1 << 10)
			f.first, f.word = at, 0
		}
		f.word |= word
	}
}

// flush ends the present word, and hashes what is pending if that is at least some bytes.
func (f *cellHash) flush(least int) {
	f.pending = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(f.pending, uint64(f.first)), f.word)
	if f.hash == nil {
		f.hash = sha256.New()
	}
	if len(f.pending) >= least {
		f.hash.Write(f.pending)
		f.pending = f.pending[:0]
	}
}

func (f *cellHash) sum() []byte {
	f.flush(0)
	return f.hash.Sum(nil)
}
