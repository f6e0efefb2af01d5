package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"text/tabwriter"
	"time"

	"truce/app/internal/document"
	"truce/internal/text"
	"truce/sim"
	"truce/sim/proof"
	"truce/sim/sectors"
)

// proveCommand is "truce prove".
type proveCommand struct {
	Scenario string       `arg:"" help:"A preset, a scenario file, an exported PNG or a saved run."`
	Time     durationFlag `default:"2m" placeholder:"2m" help:"Give up after this long."`
	Out      string       `placeholder:"FILE" help:"Write the certificate, for truce verify."`
	JSON     bool         `help:"Print the result as JSON."`
	Memory   memoryFlag   `placeholder:"1GiB" help:"Give up rather than use more memory. The default is half the machine's."`
}

// proofReport is the result of a search for a proof. Scripts rely on its JSON names.
type proofReport struct {
	Proved   bool              `json:"proved"`
	FromRing int               `json:"from_ring,omitempty"`
	Period   int               `json:"period,omitempty"`
	Shares   map[string]string `json:"shares,omitempty"`
	Rings    *int              `json:"rings,omitempty"`
	Reason   string            `json:"reason,omitempty"`
}

func (c *proveCommand) Run(env *environment) error {
	budget := c.Memory.budget()
	game, _, err := openAs[document.Game](env, c.Scenario, budget)
	if err != nil {
		return err
	}
	err = env.claim(output{flag: "--out", path: c.Out})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(env.ctx, time.Duration(c.Time))
	defer cancel()
	start, progress := time.Now(), newProgress(env, "Proving")
	p, err := proof.Find(ctx, game.Scenario, proof.Limits{Rings: math.MaxInt, Memory: int64(budget)}, func(int) {
		progress.show(float64(time.Since(start)) / float64(c.Time))
	})
	progress.erase()
	if notFound, ok := errors.AsType[proof.NotFoundError](err); ok {
		return c.printFailure(env, notFound)
	} else if err != nil {
		return err
	}
	env.writeBytes(c.Out, p.Certificate())
	if !c.JSON {
		return printProof(env.stdout, p, game.Scenario)
	}
	report := proofReport{Proved: true, FromRing: p.FromRing(), Period: p.Period(), Shares: map[string]string{}}
	for i, name := range append(game.Scenario.Names(), "") {
		report.Shares[name] = p.Shares()[i].RatString()
	}
	return writeJSON(env.stdout, report)
}

// printFailure says why there is no proof, which is no error unless the user has interrupted the search.
func (c *proveCommand) printFailure(env *environment, notFound proof.NotFoundError) error {
	if env.ctx.Err() != nil {
		return fmt.Errorf("%w; %v", errInterrupted, notFound.Reason)
	}
	if c.Out != "" {
		fmt.Fprintln(env.stderr, "truce:", c.Out, "was not written, since there is no proof")
	}
	if c.JSON {
		return writeJSON(env.stdout, proofReport{Rings: &notFound.Rings, Reason: notFound.Reason})
	}
	fmt.Fprintf(env.stdout, "Not proved: %s.\n", notFound.Reason)
	if errors.Is(notFound, context.DeadlineExceeded) {
		fmt.Fprintln(env.stdout, "The time ran out; --time allows more.")
	}
	return nil
}

func printProof(w io.Writer, p *proof.Proof, s sim.Scenario) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "Proved: the board %s.\n\nShares of all cells in the limit:\n", p)
	for i, name := range append(s.Names(), "empty") {
		fmt.Fprintf(table, "%s\t%s\n", text.Printable(name), p.Shares()[i].RatString())
	}
	fmt.Fprintln(table, "\nSectors in the limit:")
	for _, sector := range sectors.OfProof(p) {
		fmt.Fprintf(table, "%s\t%s\n", sector.Angles(), sector.Describe(s))
	}
	return table.Flush()
}
