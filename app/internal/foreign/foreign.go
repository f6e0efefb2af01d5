// Package foreign reads the links and files of other programs that play the same games, with one file
// for each format, and writes two kinds of link. What Truce cannot play is refused, never approximated.
// A link is known by its parameters, whatever its host, and is never fetched.
package foreign

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"truce/internal/palette"
	"truce/internal/text"
	"truce/sim"
	"truce/sim/edit"
)

// Game is a scenario, and how much of it the other program shows. At most one of Moves and Cells is set.
type Game struct {
	Scenario sim.Scenario
	Moves    int64
	Cells    int64      // cells 0 to Cells−1
	Empty    color.RGBA // the color of the empty cells, or the zero color
}

// newScenario makes a valid scenario of some players, whose names and colors may be missing or alike.
func newScenario(players []sim.Player) (sim.Scenario, error) {
	if err := checkPlayerCount(len(players)); err != nil {
		return sim.Scenario{}, err
	}
	var names []string
	var colors []color.RGBA
	for _, p := range players {
		colors = append(colors, p.Color)
	}
	for i, p := range players {
		swatch := palette.PlayerColors.Unclaimed(names, colors)
		if p.Color.A != 0 {
			swatch = palette.Swatch{Name: fmt.Sprintf("Player %d", i+1), Color: p.Color}
		}
		names = append(names, unusedName(cmp.Or(tidyName(p.Name), swatch.Name), names))
		colors[i] = swatch.Color
		players[i].Name, players[i].Color = names[i], colors[i]
	}
	s := sim.Scenario{Players: players}
	s.Name = edit.Title(s)
	return s, s.Validate()
}

func checkPlayerCount(n int) error {
	if n < 1 || n > sim.MaxPlayers {
		return fmt.Errorf("it has %d players, and Truce plays 1 to %d", n, sim.MaxPlayers)
	}
	return nil
}

func tidyName(name string) string { return text.Shorten(text.Tidy(text.Printable(name)), 80) }

// unusedName adds a number to a name if it is taken.
func unusedName(name string, taken []string) string {
	unused := name
	for n := 2; text.Index(taken, unused) >= 0; n++ {
		unused = fmt.Sprintf("%s %d", name, n)
	}
	return unused
}

// newPiece leaves out an attack on the piece's own cell, which is taken anyway.
func newPiece(offsets []sim.Offset) (sim.Piece, error) {
	return sim.NewPiece(slices.DeleteFunc(offsets, func(o sim.Offset) bool { return o == sim.Offset{} }))
}

// everyoneElse returns all of some players but one.
func everyoneElse(player, players int) sim.PlayerSet { return (1<<players - 1) &^ (1 << player) }

// movesIn returns the moves in some rounds, or 0 if Truce cannot play so many.
func movesIn(rounds uint64, players int) int64 {
	if rounds > uint64(sim.MaxMoves)/uint64(players) {
		return 0
	}
	return int64(rounds) * int64(players)
}
