// Package describe puts players, pieces and cells into words.
package describe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"truce/internal/board"
	"truce/internal/count"
	"truce/internal/spiral"
	"truce/sim"
)

// Piece returns a piece's name, or "custom" if it has none.
func Piece(p sim.Piece) string { return cmp.Or(p.Name(), "custom") }

// Initials returns a short label for each player, no two alike: the first letter of its name if
// no earlier player has that, or else two letters, or else its place in the turn order.
func Initials(s sim.Scenario) []string {
	labels := make([]string, len(s.Players))
	for i, p := range s.Players {
		letters := []rune(strings.TrimLeft(strings.ReplaceAll(p.Name, " ", ""), "0123456789"))
		labels[i] = fmt.Sprint(i + 1)
		for n := min(2, len(letters)); n > 0; n-- {
			if label := strings.ToUpper(string(letters[0])) + string(letters[1:n]); !slices.Contains(labels[:i], label) {
				labels[i] = label
			}
		}
	}
	return labels
}

// Coordinate writes a coordinate with a true minus sign.
func Coordinate(c int) string { return strings.Replace(count.Full(int64(c)), "-", "−", 1) }

// Cell returns a heading with a cell's number and coordinates, and lines that say who holds it
// or, if nobody does, which pieces close it to each player.
func Cell(b *board.Board, s sim.Scenario, p spiral.Point) (heading string, lines []string) {
	// Commas between thousands would be taken for the one between x and y.
	heading = strings.ReplaceAll(fmt.Sprintf("Cell %s at (%d, %d)", count.Full(spiral.Cell(p)), p.X, p.Y), "-", "−")
	if owner, occupied := b.Owner(p); occupied {
		return heading, []string{fmt.Sprintf("Held by %s (%s)", s.Players[owner].Name, Piece(s.Players[owner].Piece))}
	}
	// Players for whom the same holds share a line.
	attackers := b.Attackers(p, s)
	var reasons []string
	names := map[string][]string{}
	for i, player := range s.Players {
		reason := closers(attackers, s, i)
		if names[reason] == nil {
			reasons = append(reasons, reason)
		}
		names[reason] = append(names[reason], player.Name)
	}
	for _, reason := range reasons {
		who := list(names[reason], 5)
		if len(reasons) == 1 && len(s.Players) > 1 {
			who = "everyone"
		}
		if reason == "" {
			lines = append(lines, "Open to "+who)
		} else {
			lines = append(lines, "Closed to "+who+" by "+reason)
		}
	}
	return heading, lines
}

// closers names the attackers that threaten a victim, or returns "" if none does.
func closers(attackers []board.Attacker, s sim.Scenario, victim int) string {
	var groups []string
	for i, player := range s.Players {
		var cells []string
		for _, a := range attackers {
			if a.Player == i && player.Threatens.Has(victim) {
				cells = append(cells, count.Full(spiral.Cell(a.At)))
			}
		}
		if cells != nil {
			groups = append(groups, player.Name+" on "+list(cells, 3))
		}
	}
	if len(groups) > 3 {
		groups = append(groups[:2], fmt.Sprintf("%d more players", len(groups)-2))
	}
	return strings.Join(groups, "; ")
}

// list joins items as "a, b and c", counting those that do not fit in most.
func list(items []string, most int) string {
	if len(items) > most {
		items = append(items[:most-1:most-1], fmt.Sprintf("%d more", len(items)-most+1))
	}
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}
