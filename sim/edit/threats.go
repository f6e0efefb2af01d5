package edit

import (
	"slices"

	"truce/sim"
)

// Pattern is a rule for who threatens whom, among any number of players.
type Pattern struct {
	Name, Meaning string
	threatens     func(attacker, victim, players int) bool
}

// Patterns lists the patterns. Where several give the same threats, the first is taken to be meant.
func Patterns() []Pattern { return slices.Clone(patterns) }

var patterns = []Pattern{
	{"All", "Everyone threatens everyone else", func(a, v, _ int) bool { return a != v }},
	{"None", "Nobody threatens anybody", func(_, _, _ int) bool { return false }},
	{"Cycle", "Each player threatens the next", func(a, v, n int) bool { return v == (a+1)%n }},
	{"Teams", "Odd-numbered players against even-numbered ones", func(a, v, _ int) bool { return a%2 != v%2 }},
	{"Bully", "The first player threatens all the others", func(a, v, _ int) bool { return a == 0 && v != 0 }},
}

// Apply replaces all threats with the pattern's.
func (p Pattern) Apply(s *sim.Scenario) {
	for attacker := range s.Players {
		for victim := range s.Players {
			SetThreat(s, attacker, victim, p.threatens(attacker, victim, len(s.Players)))
		}
	}
}

// PatternOf returns the pattern that a scenario's threats follow, if any. One player alone follows none.
func PatternOf(s sim.Scenario) (Pattern, bool) {
	for _, p := range patterns {
		patterned := s.Clone()
		p.Apply(&patterned)
		if len(s.Players) > 1 && patterned.SameGame(s) {
			return p, true
		}
	}
	return Pattern{}, false
}

// SetThreat adds or removes one threat.
func SetThreat(s *sim.Scenario, attacker, victim int, on bool) {
	if on {
		s.Players[attacker].Threatens |= 1 << victim
	} else {
		s.Players[attacker].Threatens &^= 1 << victim
	}
}
