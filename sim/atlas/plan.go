// Package atlas plays many related scenarios, and measures what comes of each.
package atlas

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"truce/internal/count"
	"truce/internal/text"
	"truce/sim"
	"truce/sim/edit"
)

// Family names a way to get many scenarios from one.
type Family string

// The families.
const (
	Pairs     Family = "pairs"
	Threats   Family = "threats"
	Orders    Family = "orders"
	Mutations Family = "mutations"
	Random    Family = "random"
)

// UnmarshalText reads a family's name.
func (f *Family) UnmarshalText(name []byte) error {
	return text.OneOf(f, "survey", string(name), Pairs, Threats, Orders, Mutations, Random)
}

// Seeded reports whether the family is drawn by chance.
func (f Family) Seeded() bool { return f == Mutations || f == Random }

// Defaults and limits of a survey.
const (
	DefaultMoves = 100_000
	DefaultCount = 256
	maxEntries   = 1 << 16
	MaxMoves     = 1e9
)

// Plan says which scenarios to play. The same survey always lists the same ones.
type Plan struct {
	Family      Family
	Base        sim.Scenario
	SelfThreats bool   // for Threats: also try those of a player to itself
	Count       int    // for a seeded family
	Seed        uint64 // likewise
}

// Scenarios lists the survey's entries.
func (s Plan) Scenarios() (list []sim.Scenario, err error) {
	switch n := len(s.Base.Players); {
	case s.Family == Pairs:
		return s.pairs(), nil
	case s.Family == Threats && n > 4:
		return nil, fmt.Errorf("%d players have too many threat graphs to try; the limit is 4 players", n)
	case s.Family == Threats:
		return s.threats(), nil
	case s.Family == Orders && n > 7:
		return nil, fmt.Errorf("%d players have too many turn orders to try; the limit is 7 players", n)
	case s.Family == Orders:
		return s.orders(nil), nil
	case s.Count < 1 || s.Count > maxEntries:
		return nil, fmt.Errorf("the number of entries must be from 1 to %s", count.Full(maxEntries))
	}
	for i := range s.Count {
		r := rand.New(rand.NewPCG(s.Seed, uint64(i)))
		if s.Family == Random {
			list = append(list, edit.Random(r, s.Base.Board))
		} else {
			list = append(list, s.mutation(r))
		}
	}
	return list, nil
}

// variant returns a changed copy of the base, named after its pieces.
func (s Plan) variant(change func(*sim.Scenario)) sim.Scenario {
	v := sim.Scenario{Board: s.Base.Board, Players: slices.Clone(s.Base.Players)}
	change(&v)
	v.Name = edit.Title(v)
	return v
}

func (s Plan) pairs() (list []sim.Scenario) {
	if s.Base = s.variant(func(*sim.Scenario) {}); len(s.Base.Players) == 1 {
		edit.AddPlayer(&s.Base)
	}
	pieces := edit.Leapers(s.Base.Board)
	for _, first := range pieces {
		for _, second := range pieces {
			list = append(list, s.variant(func(v *sim.Scenario) {
				v.Players = v.Players[:2]
				v.Players[0].Piece, v.Players[0].Threatens = first, 1<<1
				v.Players[1].Piece, v.Players[1].Threatens = second, 1<<0
			}))
		}
	}
	return list
}

func (s Plan) threats() (list []sim.Scenario) {
	var arrows [][2]int
	for attacker := range s.Base.Players {
		for victim := range s.Base.Players {
			if attacker != victim || s.SelfThreats {
				arrows = append(arrows, [2]int{attacker, victim})
			}
		}
	}
	for graph := range 1 << len(arrows) {
		list = append(list, s.variant(func(v *sim.Scenario) {
			for bit, arrow := range arrows {
				edit.SetThreat(v, arrow[0], arrow[1], graph>>bit&1 != 0)
			}
		}))
	}
	return list
}

// orders lists the turn orders that start with some players.
func (s Plan) orders(start []int) (list []sim.Scenario) {
	if len(start) == len(s.Base.Players) {
		return []sim.Scenario{s.variant(func(v *sim.Scenario) { edit.Rearrange(v, start) })}
	}
	for next := range s.Base.Players {
		if !slices.Contains(start, next) {
			list = append(list, s.orders(append(start, next))...)
		}
	}
	return list
}

// mutation makes one to three small changes.
func (s Plan) mutation(r *rand.Rand) sim.Scenario {
	for {
		v := s.variant(func(v *sim.Scenario) {
			for range 1 + r.IntN(3) {
				mutate(v, r)
			}
		})
		if !v.SameGame(s.Base) {
			return v
		}
	}
}

func mutate(v *sim.Scenario, r *rand.Rand) {
	player, other, pieces := r.IntN(len(v.Players)), r.IntN(len(v.Players)), edit.Leapers(v.Board)
	p, leaper := &v.Players[player], pieces[r.IntN(len(pieces))]
	offsets := p.Piece.Offsets()
	switch kind := r.IntN(8); {
	case kind < 2:
		p.Piece = leaper
		return
	case kind < 4:
		edit.SetThreat(v, player, other, !p.Threatens.Has(other))
	case kind == 4:
		edit.SwapPlayers(v, player, other)
		return
	case kind == 5 && len(offsets) > 0:
		dropped := r.IntN(len(offsets))
		offsets = slices.Delete(offsets, dropped, dropped+1)
	case kind == 6:
		offsets = append(offsets, leaper.Offsets()[r.IntN(len(leaper.Offsets()))])
	default:
		offsets = append(offsets, leaper.Offsets()...)
	}
	if piece, err := p.Piece.WithOffsets(offsets); err == nil { // a piece at the limit stays as it is
		p.Piece = piece
	}
}

// formatThreats writes a scenario's threats with the players' initials, as in "B>RC R>B".
func formatThreats(s sim.Scenario) string {
	initials := text.Initials(s.Names())
	var groups []string
	for attacker, p := range s.Players {
		group := initials[attacker] + ">"
		for victim := range s.Players {
			if p.Threatens.Has(victim) {
				group += initials[victim]
			}
		}
		if p.Threatens != 0 {
			groups = append(groups, group)
		}
	}
	if groups == nil {
		return "no threats"
	}
	return strings.Join(groups, " ")
}
