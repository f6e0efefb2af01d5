package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/big"
	"strings"
	"text/tabwriter"

	"truce/app/internal/document"
	"truce/internal/memory"
	"truce/sim/sequence"
)

// termsCommand is "truce terms".
type termsCommand struct {
	Scenario string        `arg:"" help:"A preset, a scenario file or an exported PNG; or an A-number that truce sequences lists, or its OEIS address."`
	Sequence sequence.Kind `placeholder:"KIND" help:"Which sequence; truce sequences lists them. The default is cells."`
	Player   *string       `placeholder:"NAME" help:"List or count this player's cells."`
	Empty    bool          `help:"List or count the cells that stay empty."`
	Count    countFlag     `required:"" placeholder:"N" help:"How many terms."`
	From     hugeCountFlag `placeholder:"INDEX" help:"Start at this term. On a proved board it may be up to 1e100."`
	Offset   *int32        `placeholder:"1" help:"The index of the first term. The default is 1 for cells, and an A-number's own."`
	MaxMoves *countFlag    `placeholder:"1e9" help:"Give up after this many moves."`
	Out      string        `placeholder:"FILE" help:"Write the terms to a file, in place of standard output."`
	Memory   memoryFlag    `placeholder:"1GiB" help:"Stop rather than use more memory. The default is half the machine's."`
}

func (c *termsCommand) Run(env *environment) error {
	budget := c.Memory.budget()
	s, err := c.choose(env, budget)
	if err != nil {
		return err
	}
	if c.Offset != nil {
		s.Offset = int64(*c.Offset)
	}
	if c.From.n == nil {
		c.From.n = big.NewInt(s.Offset)
	} else if c.From.n.Cmp(big.NewInt(s.Offset)) < 0 {
		return badInput{fmt.Errorf("--from: the first term has the index %d", s.Offset)}
	}
	err = env.claim(output{flag: "--out", path: c.Out})
	if err != nil {
		return err
	}
	limits := sequence.Limits{Memory: int64(budget)}
	if c.MaxMoves != nil {
		limits.Moves = cmp.Or(int64(*c.MaxMoves), -1) // 0 would ask for the default
	}
	if c.Out == "" {
		return c.print(env, s, limits)
	}
	env.write(c.Out, func(w io.Writer) error { return c.writeTerms(env, w, s, limits) })
	return nil
}

// print prints the terms as they come. Unlike other results, they stop when nobody reads them.
func (c *termsCommand) print(env *environment, s sequence.Sequence, limits sequence.Limits) error {
	// A pager that has stopped reading blocks the write.
	err := doInterruptibly(env, func() error { return c.writeTerms(env, env.stdout.to, s, limits) })
	if isClosedPipe(err) {
		return nil
	}
	return err
}

func (c *termsCommand) writeTerms(env *environment, w io.Writer, s sequence.Sequence, limits sequence.Limits) error {
	progress := newProgress(env, "Playing")
	if isTerminal(w) {
		progress.terminal = nil // it would run into the terms
	}
	defer progress.erase()
	err := s.WriteFrom(env.ctx, w, c.From.n, int64(c.Count), limits, progress.show)
	if _, short := errors.AsType[sequence.ShortfallError](err); short {
		return fmt.Errorf("%w, or --max-moves can look further", err)
	} else if errors.As(err, new(sequence.TooFarError)) {
		return badInput{fmt.Errorf("--from: %w", err)}
	} else if stopped, ok := errors.AsType[sequence.StoppedError](err); ok && env.ctx.Err() != nil {
		stopped.Cause = errInterrupted
		return stopped
	}
	return err
}

func (c *termsCommand) choose(env *environment, budget memory.Budget) (s sequence.Sequence, err error) {
	if number, ok := sequence.ParseNumber(c.Scenario); ok && c.Sequence == "" && c.Player == nil && !c.Empty {
		entry, known := sequence.ByNumber(number)
		if !known {
			err = badInput{fmt.Errorf("%s is not among those that truce sequences lists", number)}
		}
		return entry.Sequence, err
	}
	kind := cmp.Or(c.Sequence, sequence.Cells).Definition()
	if kind.PerPlayer && c.Empty == (c.Player != nil) {
		return s, badInput{errors.New("give either --player NAME or --empty")}
	} else if !kind.PerPlayer && (c.Empty || c.Player != nil) {
		return s, badInput{fmt.Errorf("--sequence %s is about all players, and takes neither --player nor --empty", kind.Kind)}
	}
	game, _, err := openAs[document.Game](env, c.Scenario, budget)
	if err != nil {
		return s, err
	}
	s = sequence.Sequence{Scenario: game.Scenario, Kind: kind.Kind, Player: sequence.Empty, Offset: kind.Offset}
	if c.Player != nil {
		s.Player, err = game.Scenario.Find(*c.Player)
		if err != nil {
			return s, badInput{fmt.Errorf("--player: %w", err)}
		}
	}
	if err := s.Check(); err != nil {
		return s, badInput{err}
	}
	return s, nil
}

type sequencesCommand struct{}

func (sequencesCommand) Run(env *environment) error {
	table := tabwriter.NewWriter(env.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Kinds, for truce terms --sequence:")
	for _, d := range sequence.Definitions() {
		fmt.Fprintf(table, "%s\t%s\n", d.Kind, d.Meaning)
	}
	fmt.Fprintln(table, "\nIn the OEIS. Add --count N, or just give the number, as in truce terms A392177 --count 100:")
	for _, e := range sequence.Catalog() {
		words := []string{"truce terms", e.Preset}
		if e.Kind != sequence.Cells {
			words = append(words, "--sequence", string(e.Kind))
		}
		if e.Player == sequence.Empty {
			words = append(words, "--empty")
		} else if e.Kind.Definition().PerPlayer {
			words = append(words, "--player", e.Scenario.Players[e.Player].Name)
		}
		fmt.Fprintf(table, "%s\t%s --offset %d\n", e.Number, strings.Join(words, " "), e.Offset)
	}
	return table.Flush()
}
