package cli

import (
	"fmt"
	"io"
	"math/bits"
	"text/tabwriter"
	"time"

	"truce/internal/count"
	"truce/sim"
)

// report is the result of a run. Scripts rely on its JSON names.
type report struct {
	Moves   int64          `json:"moves"`
	Backend string         `json:"backend"`
	Seconds float64        `json:"seconds"`
	Players []playerReport `json:"players"`
}

type playerReport struct {
	Name     string  `json:"name"`
	Pieces   int64   `json:"pieces"`
	LastCell int64   `json:"last_cell"`
	CellSum  *uint64 `json:"cell_sum,omitempty,string"`
}

func newReport(s sim.Scenario, g game, took time.Duration, sums cellSums) report {
	r := report{Moves: g.Moves(), Backend: "cpu", Seconds: took.Seconds()}
	for i, standing := range g.Standings() {
		r.Players = append(r.Players, playerReport{Name: s.Players[i].Name, Pieces: standing.Pieces, LastCell: standing.LastCell})
		if sums != nil {
			r.Players[i].CellSum = &sums[i]
		}
	}
	return r
}

func (r report) writeTable(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s in %.3f s on the CPU\n\nPlayer\tPieces\tLast cell", count.Of(r.Moves, "move"), r.Seconds)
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

// cellSums holds the sum of each player's cell numbers, modulo 2⁶⁴.
type cellSums []uint64

// add is a sim.Observer.
func (s cellSums) add(player int, first int64, words []uint64) {
	for i, word := range words {
		sum := uint64(bits.OnesCount64(word)) * uint64(first+64*int64(i))
		// Mask k picks the positions whose own bit k is set.
		for k, mask := range &positionMasks {
			sum += uint64(bits.OnesCount64(word&mask)) << k
		}
		s[player] += sum
	}
}

var positionMasks = [...]uint64{
	0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc, 0xf0f0f0f0f0f0f0f0,
	0xff00ff00ff00ff00, 0xffff0000ffff0000, 0xffffffff00000000,
}
