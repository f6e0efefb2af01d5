package cli

import (
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"truce/gpu"
	"truce/internal/count"
	"truce/sim"
)

// runReport is the result of a run. Scripts rely on its JSON names.
type runReport struct {
	Moves   int64          `json:"moves"`
	Backend gpu.Backend    `json:"backend"`
	Seconds float64        `json:"seconds"`
	Players []playerReport `json:"players"`
}

type playerReport struct {
	Name     string  `json:"name"`
	Pieces   int64   `json:"pieces"`
	LastCell int64   `json:"last_cell"`
	CellSum  *uint64 `json:"cell_sum,omitempty,string"`
}

func newRunReport(s sim.Scenario, standings []sim.Standing, on gpu.Backend, took time.Duration, sums *sim.Checksums) runReport {
	r := runReport{Backend: on, Seconds: took.Seconds()}
	for i, standing := range standings {
		r.Moves += standing.Pieces
		r.Players = append(r.Players, playerReport{Name: s.Players[i].Name, Pieces: standing.Pieces, LastCell: standing.LastCell})
		if sums != nil {
			r.Players[i].CellSum = &sums[i]
		}
	}
	return r
}

func (r runReport) write(w io.Writer, asJSON bool) error {
	if asJSON {
		return writeJSON(w, r)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s in %.3f s (%s)\n\nPlayer\tPieces\tLast cell", count.Of(r.Moves, "move"), r.Seconds, r.Backend.Label())
	if r.Players[0].CellSum != nil {
		fmt.Fprint(table, "\tCell sum")
	}
	for _, p := range r.Players {
		last := "none"
		if p.LastCell >= 0 {
			last = count.Full(p.LastCell)
		}
		fmt.Fprintf(table, "\n%s\t%s\t%s", p.Name, count.Full(p.Pieces), last)
		if p.CellSum != nil {
			fmt.Fprintf(table, "\t%d", *p.CellSum)
		}
	}
	fmt.Fprintln(table)
	return table.Flush()
}
