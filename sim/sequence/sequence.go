// Package sequence reads integer sequences off spiral games, and writes them as OEIS b-files. It
// writes a term only when no later move can change it.
package sequence

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"

	"truce/internal/count"
	"truce/sim"
	"truce/sim/board"
)

// Empty stands for the empty cells where a player is asked for.
const Empty = -1

// defaultMaxMoves is how far to look for terms that may not exist.
const defaultMaxMoves = 1e9

// Sequence is one sequence of one game.
type Sequence struct {
	Scenario sim.Scenario
	Kind     Kind
	Player   int   // or Empty; only for kinds that are PerPlayer
	Offset   int64 // the index of the first term
}

// Check refuses a kind that does not suit the game.
func (s Sequence) Check() error {
	if !s.Kind.Definition().Suits(s.Scenario) {
		return fmt.Errorf("the sequence %s needs two players, and this game has %d", s.Kind, len(s.Scenario.Players))
	}
	return nil
}

// ShortfallError is the error when a game has not given enough terms.
type ShortfallError struct {
	noun                 string
	found, wanted, moves int64
}

func (s ShortfallError) Error() string {
	return fmt.Sprintf("found %s in %s, short of %s; there may be no more", count.Of(s.found, s.noun), count.Of(s.moves, "move"), count.Full(s.wanted))
}

// StoppedError is the error when play has been cut short.
type StoppedError struct {
	Cause error
	moves int64
}

func (s StoppedError) Error() string {
	return fmt.Sprintf("%v after %s", s.Cause, count.Of(s.moves, "move"))
}
func (s StoppedError) Unwrap() error { return s.Cause }

// generator turns the pieces of a game into the terms of a sequence, with a method for each kind.
type generator struct {
	Sequence
	out *bFile
}

func (g *generator) players() int { return len(g.Scenario.Players) }

// Limits bounds the play behind a sequence. The zero Limits has the defaults.
type Limits struct {
	Moves  int64 // how far to look for terms; 0 for a billion, and negative for no move at all
	Memory int64 // as in board.Options
}

// Write streams some terms. progress is told what share is done, unless it is nil.
func (s Sequence) Write(ctx context.Context, w io.Writer, terms int64, limits Limits, progress func(done float64)) error {
	game, err := board.NewRun(s.Scenario, board.Options{Memory: limits.Memory, WithoutBoard: true})
	if err := cmp.Or(err, s.Check()); err != nil || terms <= 0 {
		return err
	}
	maxMoves := cmp.Or(limits.Moves, defaultMaxMoves)
	out := &bFile{to: bufio.NewWriterSize(w, 1<<16), first: s.Offset, wanted: terms}
	game.SetObserver(s.Kind.Definition().start(&generator{s, out}))
	var writeErr error
	err = game.PlayTo(ctx, maxMoves, func() bool {
		if progress != nil {
			progress(max(float64(out.written)/float64(terms), float64(game.Moves())/float64(maxMoves)))
		}
		writeErr = out.to.Flush()
		return writeErr == nil && !out.full()
	})
	if err != nil {
		return StoppedError{err, game.Moves()}
	} else if writeErr != nil {
		return writeErr
	}
	if out.full() {
		return nil
	}
	noun := "term"
	if s.Kind == Cells && s.Player == Empty {
		noun = "empty cell"
	} else if s.Kind == Cells {
		noun = "piece"
	}
	return ShortfallError{noun, out.written, terms, game.Moves()}
}

// bFile writes terms as the OEIS takes them: "index value", one a line. It drops those not wanted.
type bFile struct {
	to                     *bufio.Writer // keeps its first error for Flush
	first, wanted, written int64
}

func (f *bFile) full() bool { return f.written == f.wanted }

func (f *bFile) add(term int64) {
	if !f.full() {
		line := append(strconv.AppendInt(f.to.AvailableBuffer(), f.first+f.written, 10), ' ')
		f.to.Write(append(strconv.AppendInt(line, term, 10), '\n'))
		f.written++
	}
}

// repeatUntil adds a term until there are some in all.
func (f *bFile) repeatUntil(terms, term int64) {
	for f.written < min(terms, f.wanted) {
		f.add(term)
	}
}
