package edit

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"truce/internal/describe"
	"truce/internal/palette"
	"truce/internal/presets"
	"truce/sim"
)

// Rename keeps a scenario's name true after an edit. A preset's name, description and credit do
// not belong to other rules; whatever a person wrote is left alone.
func Rename(s *sim.Scenario, before sim.Scenario) {
	if s.SameGame(before) {
		return
	}
	for _, preset := range presets.All() {
		if s.Description == preset.Description {
			s.Description, s.Credit = "", ""
		}
		if s.Name == preset.Name && before.SameGame(preset) {
			s.Name = title(*s)
		}
	}
	if s.Name == title(before) {
		s.Name = title(*s)
	}
}

// title names a scenario after its pieces.
func title(s sim.Scenario) string {
	var pieces []string
	for _, p := range s.Players {
		pieces = append(pieces, describe.Piece(p.Piece))
	}
	name := strings.Join(pieces, ", ")
	if len(pieces) > 1 && len(slices.Compact(pieces)) == 1 {
		name = fmt.Sprintf("%d × %s", len(s.Players), pieces[0])
	}
	if len(name) > 44 {
		return fmt.Sprintf("A game for %d", len(s.Players))
	}
	return strings.ToUpper(name[:1]) + name[1:]
}

// Random returns two to five named pieces, each threatened by at least one other.
func Random(r *rand.Rand) sim.Scenario {
	var s sim.Scenario
	names := sim.PieceNames()
	for _, swatch := range palette.Swatches[:2+r.IntN(4)] {
		piece, _ := sim.ParsePiece(names[r.IntN(len(names))]) // a listed name always parses
		s.Players = append(s.Players, sim.Player{Name: swatch.Name, Color: swatch.Color, Piece: piece})
	}
	n := len(s.Players)
	for victim := range n {
		surely := (victim + 1 + r.IntN(n-1)) % n
		for attacker := range n {
			SetThreat(&s, attacker, victim, attacker == surely || attacker != victim && r.IntN(4) > 0)
		}
	}
	s.Name = title(s)
	return s
}
