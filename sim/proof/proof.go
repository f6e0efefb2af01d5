// Package proof proves that a board of leapers repeats for ever, and then answers for any move at once.
//
// Find plays until the state seems to repeat, with every seam moving by equal steps. That is only a
// guess. It becomes a Proof when one period has been played with each position as a + b·k, for all k at
// once, and the state has come back. The rings played on the way are a formula for the whole board.
// docs/proofs.md gives the argument.
package proof

import (
	"context"
	"fmt"
	"math/big"

	"truce/internal/count"
	"truce/sim"
	"truce/sim/internal/checker"
)

// Proof says that a game repeats from some ring on. It never changes, so any goroutine may use it.
type Proof struct {
	scenario sim.Scenario
	claim    checker.Claim
	formula  *formula
}

// prove makes a proof of a claim whose first state the game is known to reach.
func prove(ctx context.Context, s sim.Scenario, claim checker.Claim) (*Proof, error) {
	f := newFormula(claim)
	err := claim.CheckStep(ctx, f.addRing)
	if err != nil {
		return nil, err
	}
	return &Proof{s.Clone(), claim, f}, nil
}

func rulesOf(s sim.Scenario) []checker.Rule {
	rules := make([]checker.Rule, len(s.Players))
	for i, p := range s.Players {
		rules[i].Victims = uint32(p.Threatens)
		for _, o := range p.Piece.Offsets() {
			rules[i].Leaps = append(rules[i].Leaps, [2]int64{int64(o.X), int64(o.Y)})
		}
	}
	return rules
}

// Scenario returns the game that the proof is of.
func (p *Proof) Scenario() sim.Scenario { return p.scenario.Clone() }

// FromRing returns a ring from which the board repeats. It need not be the first.
func (p *Proof) FromRing() int { return int(p.claim.FromRing) }

// Period returns a number of rings after which the board repeats, with longer stretches. It need not be the least.
func (p *Proof) Period() int { return int(p.claim.Period) }

// FromMove returns the first move after which the proof gives the standings. Earlier ones must be played.
func (p *Proof) FromMove() int64 { return p.claim.Rounds * int64(len(p.claim.Players)) }

// String says what is proved, as in "repeats from ring 4,590, every 8".
func (p *Proof) String() string { return describe(p.claim) }

func describe(c checker.Claim) string {
	return fmt.Sprintf("repeats from ring %s, every %s", count.Full(c.FromRing), count.Full(c.Period))
}

// Standing is a sim.Standing of any size.
type Standing struct{ Pieces, LastCell *big.Int }

// Standings returns each player's standing after some moves, which must be at least FromMove.
func (p *Proof) Standings(moves *big.Int) []Standing {
	players := int64(len(p.claim.Players))
	standings := make([]Standing, players)
	for i := range players {
		pieces := plus(moves, players-1-i)
		pieces.Div(pieces, big.NewInt(players))
		last, _ := p.CellsOf(1 << i).Nth(plus(pieces, -1))
		standings[i] = Standing{pieces, last}
	}
	return standings
}

// plus returns x + n as a new number.
func plus(x *big.Int, n int64) *big.Int { return new(big.Int).Add(x, big.NewInt(n)) }

// times returns x · n as a new number.
func times(x *big.Int, n int64) *big.Int { return new(big.Int).Mul(x, big.NewInt(n)) }

// divide returns the quotient and the remainder of x / n, rounding down.
func divide(x *big.Int, n int64) (*big.Int, int64) {
	quotient, remainder := new(big.Int).DivMod(x, big.NewInt(n), new(big.Int))
	return quotient, remainder.Int64()
}
