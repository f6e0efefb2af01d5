package cli

import (
	"bufio"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"truce/internal/backend"
	"truce/internal/count"
	"truce/internal/document"
)

type termsCommand struct {
	Scenario string     `arg:"" help:"A preset, a scenario file or an exported PNG."`
	Player   *string    `placeholder:"NAME" help:"List this player's cells."`
	Empty    bool       `help:"List the cells that stay empty."`
	Count    countFlag  `required:"" placeholder:"N" help:"How many terms."`
	Offset   int32      `default:"1" help:"The index of the first term."`
	MaxMoves countFlag  `default:"1e9" placeholder:"1e9" help:"Give up after this many moves."`
	Memory   memoryFlag `placeholder:"1GiB" help:"Stop rather than use more memory. The default is half the machine's."`
}

func (c *termsCommand) Run(env *environment) error {
	if c.Empty == (c.Player != nil) {
		return badInput{errors.New("give either --player NAME or --empty")}
	}
	doc, err := openIn(env, document.Spiral, c.Scenario)
	if err != nil {
		return err
	}
	c.Memory.apply()
	m, err := startMatch(env, document.Document{Bookmark: doc.Bookmark}, backend.CPU, false)
	if err != nil {
		return err
	}
	out := &bFile{to: bufio.NewWriterSize(env.stdout, 1<<16), first: int64(c.Offset), wanted: int64(c.Count)}
	observe, what := newEmptyCells(len(doc.Scenario.Players), out).observe, "empty cell"
	if c.Player != nil {
		chosen, err := doc.Scenario.Find(*c.Player)
		if err != nil {
			return badInput{fmt.Errorf("--player: %w", err)}
		}
		what = "piece"
		observe = func(player int, first int64, words []uint64) {
			if player == chosen {
				out.add(first, words)
			}
		}
	}

	progress := newProgress(env, "Playing")
	if isTerminal(env.stdout) {
		progress.terminal = nil // it would run into the terms
	}
	m.observe = observe
	stopped := m.playWhile(int64(c.MaxMoves), func() bool {
		progress.show(max(float64(out.written)/float64(c.Count), float64(m.game.Moves())/float64(c.MaxMoves)))
		return out.written < out.wanted && out.to.Flush() == nil
	})
	progress.erase()
	if err := errors.Join(stopped, out.to.Flush()); err != nil || out.written == out.wanted {
		return err
	}
	return fmt.Errorf("found %s in %s, short of %s; there may be no more, or --max-moves can look further",
		count.Of(out.written, what), count.Of(m.game.Moves(), "move"), count.Full(out.wanted))
}

// bFile writes terms as the OEIS takes them: "index value", one a line.
type bFile struct {
	to                     *bufio.Writer // keeps its first error for Flush
	first, wanted, written int64
}

// add writes the cells of some words, laid out as for a sim.Observer, while terms are wanted.
func (f *bFile) add(first int64, words []uint64) {
	for i, word := range words {
		for ; word != 0 && f.written < f.wanted; word &= word - 1 {
			line := append(strconv.AppendInt(f.to.AvailableBuffer(), f.first+f.written, 10), ' ')
			line = strconv.AppendInt(line, first+int64(64*i+bits.TrailingZeros64(word)), 10)
			f.to.Write(append(line, '\n'))
			f.written++
		}
	}
}

// emptyCells finds the cells that every player has passed by, and that therefore stay empty.
type emptyCells struct {
	out    *bFile
	passed []int64  // for each player, the cell after its latest piece
	first  int64    // the cell that bit 0 of empty[0] stands for
	empty  []uint64 // the cells not yet taken or written
}

func newEmptyCells(players int, out *bFile) *emptyCells {
	return &emptyCells{out: out, passed: make([]int64, players)}
}

func (e *emptyCells) observe(player int, first int64, words []uint64) {
	at := int(first-e.first) / 64
	for len(e.empty) < at+len(words) {
		e.empty = append(e.empty, ^uint64(0))
	}
	for i, word := range words {
		e.empty[at+i] &^= word
		if word != 0 {
			e.passed[player] = first + int64(64*i+bits.Len64(word))
		}
	}
	final := slices.Min(e.passed) - e.first
	whole := final / 64
	e.out.add(e.first, e.empty[:whole])
	e.first, e.empty = e.first+64*whole, e.empty[whole:]
	if part := final % 64; part != 0 {
		e.out.add(e.first, []uint64{e.empty[0] & (1<<part - 1)})
		e.empty[0] &^= 1<<part - 1
	}
}
