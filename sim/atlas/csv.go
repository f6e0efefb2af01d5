package atlas

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"truce/internal/text"
)

// WriteCSV writes a row for each entry, which depends on no other entry. With proofs, the last column says
// whether it has been proved.
func WriteCSV(w io.Writer, entries []Entry, proofs bool) error {
	rows := [][]string{{"number", "file", "players", "pieces", "threats", "moves", "order", "density", "balance", "separation", "board", "cut_short"}}
	if proofs {
		rows[0] = append(rows[0], "proved")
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
		row = append(row, e.BoardHash, strconv.FormatBool(e.CutShort))
		if proofs {
			row = append(row, strconv.FormatBool(e.Proved()))
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}
