// Package edit holds the changes that the window makes to a scenario. Each takes a scenario that
// its caller owns.
package edit

import (
	"image/color"
	"slices"

	"truce/internal/palette"
	"truce/internal/text"
	"truce/sim"
)

// AddPlayer adds a last player with the same piece as the one before and a color of its own.
// Threats that follow a pattern go on following it; otherwise it is everyone's enemy.
func AddPlayer(s *sim.Scenario) {
	pattern, known := PatternOf(*s)
	n := len(s.Players)
	swatch := unusedSwatch(*s)
	s.Players = append(s.Players, sim.Player{
		Name: swatch.Name, Color: swatch.Color, Piece: s.Players[n-1].Piece, Threatens: 1<<n - 1,
	})
	if known {
		pattern.Apply(s)
		return
	}
	for i := range n {
		s.Players[i].Threatens |= 1 << n
	}
}

// unusedSwatch returns a color that nobody has, with a name that nobody has.
func unusedSwatch(s sim.Scenario) palette.Swatch {
	var taken []color.RGBA
	var unnamed []palette.Swatch
	for _, p := range s.Players {
		taken = append(taken, p.Color)
	}
	for _, swatch := range palette.Swatches {
		if _, err := s.Find(swatch.Name); err != nil {
			unnamed = append(unnamed, swatch)
		}
	}
	for _, swatch := range unnamed {
		if !slices.Contains(taken, swatch.Color) {
			return swatch
		}
	}
	return palette.Swatch{Name: unnamed[0].Name, Color: palette.Unused(taken).Color}
}

// RemovePlayer removes a player and the threats against it.
func RemovePlayer(s *sim.Scenario, player int) {
	rearrange(s, slices.Delete(turnOrder(*s), player, player+1))
}

// SwapPlayers exchanges two players' turns. Their threats go with them.
func SwapPlayers(s *sim.Scenario, a, b int) {
	order := turnOrder(*s)
	order[a], order[b] = b, a
	rearrange(s, order)
}

func turnOrder(s sim.Scenario) []int {
	order := make([]int, len(s.Players))
	for i := range order {
		order[i] = i
	}
	return order
}

// rearrange keeps the listed players, in that order.
func rearrange(s *sim.Scenario, order []int) {
	players := make([]sim.Player, len(order))
	for i, from := range order {
		players[i] = s.Players[from]
		players[i].Threatens = 0
		for j, victim := range order {
			if s.Players[from].Threatens.Has(victim) {
				players[i].Threatens |= 1 << j
			}
		}
	}
	s.Players = players
}

// Recolor changes a player's color. A player named after its old swatch is renamed after its new one.
func Recolor(s *sim.Scenario, player int, c color.RGBA) {
	p := &s.Players[player]
	namedAfterColor := slices.ContainsFunc(palette.Swatches, func(w palette.Swatch) bool { return text.Fold(w.Name) == text.Fold(p.Name) && w.Color == p.Color })
	p.Color = c
	for _, swatch := range palette.Swatches {
		if _, err := s.Find(swatch.Name); namedAfterColor && swatch.Color == c && err != nil {
			p.Name = swatch.Name
		}
	}
}
