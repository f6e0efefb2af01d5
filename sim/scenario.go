// Package sim is the spiral game. Players take turns; each puts a piece on the lowest-numbered
// empty cell of a square spiral that no piece of a player who threatens it attacks.
//
// Cell 0 is at (0, 0), cell 1 at (1, 0), cell 2 at (1, 1), and so on counterclockwise, with y up.
package sim

import (
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"truce/internal/text"
)

// Limits of a scenario and of a game.
const (
	MaxPlayers       = 32
	MaxOffsets       = 256  // for one piece
	MaxReach         = 64   // the largest offset along either axis
	MaxMoves   int64 = 1e14 // in one game
)

const (
	maxNameLength = 100
	maxTextLength = 2000
)

// Scenario is everything that decides a game, and how to present it.
type Scenario struct {
	Name        string
	Description string   // what to look for
	Credit      string   // whose idea it is
	Players     []Player // in turn order
}

// Player is one side in the game.
type Player struct {
	Name      string // unique in its scenario, whatever the letter case
	Color     color.RGBA
	Piece     Piece
	Threatens PlayerSet // those who must avoid the cells it attacks; it may be one of them
}

// PlayerSet is a set of players: bit i stands for Scenario.Players[i].
type PlayerSet uint32

// Has reports whether a player is in the set.
func (s PlayerSet) Has(player int) bool { return s>>player&1 != 0 }

// Clone returns a copy that can be changed without changing s.
func (s Scenario) Clone() Scenario {
	s.Players = slices.Clone(s.Players)
	return s
}

// SameGame reports whether two scenarios differ at most in names, colors and descriptions.
func (s Scenario) SameGame(other Scenario) bool {
	return slices.EqualFunc(s.Players, other.Players, func(a, b Player) bool {
		return a.Threatens == b.Threatens && a.Piece.Equal(b.Piece)
	})
}

// Find returns the index of the player with a name, in any letter case.
func (s Scenario) Find(name string) (int, error) {
	var names []string
	for i, p := range s.Players {
		if text.Fold(p.Name) == text.Fold(name) {
			return i, nil
		}
		names = append(names, p.Name)
	}
	return 0, text.Unknown("player", name, names)
}

// Validate returns the first reason why s cannot be played or saved.
func (s Scenario) Validate() error {
	if err := checkPlayerCount(len(s.Players)); err != nil {
		return err
	}
	if max(utf8.RuneCountInString(s.Name), utf8.RuneCountInString(s.Description), utf8.RuneCountInString(s.Credit)) > maxTextLength {
		return fmt.Errorf("the name, description and credit are limited to %d characters each", maxTextLength)
	}
	for i := range s.Players {
		if err := s.checkPlayer(i); err != nil {
			return fmt.Errorf("player %d: %w", i+1, err)
		}
	}
	return nil
}

func checkPlayerCount(n int) error {
	switch {
	case n == 0:
		return errors.New("there are no players; each starts with a line [[player]]")
	case n > MaxPlayers:
		return fmt.Errorf("there are %d players; the limit is %d", n, MaxPlayers)
	}
	return nil
}

func (s Scenario) checkPlayer(i int) error {
	p := s.Players[i]
	switch first, _ := s.Find(p.Name); {
	case text.Tidy(p.Name) == "":
		return errors.New("the name is empty")
	case utf8.RuneCountInString(p.Name) > maxNameLength:
		return fmt.Errorf("the name is longer than the limit of %d characters", maxNameLength)
	case strings.ContainsFunc(p.Name, unicode.IsControl):
		return fmt.Errorf("the name %q has a control character", p.Name)
	case first != i:
		return fmt.Errorf("the name %q is taken by player %d", p.Name, first+1)
	case p.Threatens>>len(s.Players) != 0:
		return errors.New("it threatens a player who does not exist")
	}
	return nil
}
