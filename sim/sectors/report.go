package sectors

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"truce/internal/count"
	"truce/internal/text"
	"truce/sim"
)

// Summary says in a sentence whether the sectors have settled.
func (r Report) Summary() string {
	switch {
	case r.Sectors == nil:
		return fmt.Sprintf("Too small to tell: sectors need %d finished rings, and there are %d.", minRings, r.Radius)
	case r.Settled:
		return fmt.Sprintf("Settled: %s, the same at ring %s as at half that.", count.Of(int64(len(r.Sectors)), "uniform sector"), count.Full(int64(r.Radius)))
	}
	var loose float64
	for _, s := range r.Sectors {
		if !s.Settled {
			loose += s.Width()
		}
	}
	return fmt.Sprintf("Not settled at ring %s: %.0f° are uneven, or differ at half that.", count.Full(int64(r.Radius)), loose)
}

// Angles writes where a sector lies.
func (s Sector) Angles() string { return fmt.Sprintf("%.1f° to %.1f°", s.From, s.To) }

// Describe names a sector's shares, the largest first, and says if it has not settled.
func (s Sector) Describe(scenario sim.Scenario) string {
	names := append(scenario.Names(), "empty")
	var order []int
	for i, share := range s.Mix {
		if share >= 0.005 {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(s.Mix[b], s.Mix[a]) })
	var parts []string
	for _, i := range order {
		parts = append(parts, fmt.Sprintf("%.0f%% %s", 100*s.Mix[i], text.Printable(names[i])))
	}
	if !s.Uniform {
		return strings.Join(parts, ", ") + " (uneven)"
	} else if !s.Settled {
		return strings.Join(parts, ", ") + " (still changing)"
	}
	return strings.Join(parts, ", ")
}

// WriteRingsCSV writes a line for each finished ring.
func (r Report) WriteRingsCSV(w io.Writer, s sim.Scenario) error {
	table := csv.NewWriter(w)
	table.Write(withNames(s, "ring", "density")) // Error has any that fails
	for ring := range r.board.SettledRings() {
		mix := r.onRings(ring, ring+1)
		table.Write(withShares(mix, strconv.Itoa(ring), share(mix.Density())))
	}
	table.Flush()
	return table.Error()
}

// WriteSectorsCSV writes a line for each sector.
func (r Report) WriteSectorsCSV(w io.Writer, s sim.Scenario) error {
	rows := [][]string{withNames(s, "from", "to", "settled", "density")}
	for _, sector := range r.Sectors {
		rows = append(rows, withShares(sector.Mix, fmt.Sprint(sector.From), fmt.Sprint(sector.To), strconv.FormatBool(sector.Settled), share(sector.Mix.Density())))
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func share(x float64) string { return strconv.FormatFloat(x, 'f', 6, 64) }

func withNames(s sim.Scenario, row ...string) []string {
	for _, name := range s.Names() {
		row = append(row, text.ForSpreadsheet(name))
	}
	return row
}

func withShares(m Mix, row ...string) []string {
	for _, x := range m[:len(m)-1] {
		row = append(row, share(x))
	}
	return row
}
