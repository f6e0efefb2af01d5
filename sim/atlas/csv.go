package atlas

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"truce/internal/text"
)

// WriteCSV writes a row for each entry, whose values depend on no other entry. Two columns are added only when
// needed, since scripts count on the others: "proved" with proofs, and then "cut_short" if any entry was.
func WriteCSV(w io.Writer, entries []Entry, proofs bool) error {
	rows := [][]string{{"number", "file", "players", "pieces", "threats", "moves", "order", "density", "balance", "separation", "board"}}
	if proofs {
		rows[0] = append(rows[0], "proved")
	}
	anyCutShort := slices.ContainsFunc(entries, func(e Entry) bool { return e.CutShort })
	if anyCutShort {
		rows[0] = append(rows[0], "cut_short")
	}
	for _, e := range entries {
		var pieces []string
		for i := range e.Scenario.Players {
			pieces = append(pieces, e.Scenario.PieceName(i))
		}
		row := []string{
			strconv.Itoa(e.Number), e.file(".toml"), text.ForSpreadsheet(strings.Join(e.Scenario.Names(), "; ")), strings.Join(pieces, "; "),
			text.ForSpreadsheet(formatThreats(e.Scenario)), fmt.Sprint(e.Moves),
		}
		for _, quality := range []float64{e.Order, e.Density, e.Balance, e.Separation} {
			row = append(row, strconv.FormatFloat(quality, 'f', 4, 64))
		}
		row = append(row, e.BoardHash)
		if proofs {
			row = append(row, strconv.FormatBool(e.Proved()))
		}
		if anyCutShort {
			row = append(row, strconv.FormatBool(e.CutShort))
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}
