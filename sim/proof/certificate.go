package proof

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"

	"truce/internal/text"
	"truce/sim"
	"truce/sim/internal/checker"
)

// Certificate returns the proof as a file that ParseCertificate reads: the scenario, and the state that comes back.
func (p *Proof) Certificate() []byte {
	c, file := p.claim, bytes.NewBuffer(p.scenario.TOML())
	file.WriteString(`
# truce verify checks that the game reaches this state, and that it comes back after every period.
# A position [a, b] is a + b*k in period k. A pattern repeats from its start to the next, with # for a piece.
[proof]
`)
	fmt.Fprintf(file, "from_ring = %d\nperiod = %d\nblock = %d\nrounds = %d\nfirst_ring = %d\n", c.FromRing, c.Period, c.Block, c.Rounds, c.FirstRing)
	position := func(n checker.Number) string { return fmt.Sprintf("[%d, %d]", n.A, n.B) }
	for _, player := range c.Players {
		fmt.Fprintf(file, "\n[[proof.state]]\nnext = %s\n", position(player.Next))
		for side, runs := range player.Trails {
			var starts, patterns []string
			for _, r := range runs {
				starts = append(starts, position(r.Start))
				patterns = append(patterns, `"`+writePattern(r.Pattern, c.Block)+`"`)
			}
			fmt.Fprintf(file, "[[proof.state.trail]] # %s side\n", [...]string{"right", "top", "left", "bottom"}[side%4])
			fmt.Fprintf(file, "starts = [%s]\npatterns = [%s]\n", strings.Join(starts, ", "), strings.Join(patterns, ", "))
		}
	}
	return file.Bytes()
}

func writePattern(pattern uint64, block int64) string {
	cells := make([]byte, block)
	for i := range cells {
		cells[i] = ".#"[pattern>>i&1]
	}
	return string(cells)
}

// Certificate is a claim that a game repeats, as read from a file. Only Verify tells whether it holds.
type Certificate struct {
	scenario sim.Scenario
	claim    checker.Claim
	misfit   error // a pattern that does not fill a block, which makes the claim false and not unreadable
}

// writtenClaim is the table [proof] of a certificate.
type writtenClaim struct {
	FromRing  int64 `toml:"from_ring"`
	Period    int64
	Block     int64
	Rounds    int64
	FirstRing int64 `toml:"first_ring"`
	State     []struct {
		Next  [2]int64
		Trail []struct {
			Starts   [][2]int64
			Patterns []string
		}
	}
}

// ParseCertificate reads what Proof.Certificate wrote.
func ParseCertificate(data []byte) (*Certificate, error) {
	s, err := sim.ParseScenario(data)
	if err != nil {
		return nil, err
	}
	source, _ := text.Decode(data) // ParseScenario has done so too
	var file struct{ Proof writtenClaim }
	meta, err := toml.Decode(source, &file)
	if err != nil {
		return nil, err
	}
	if !meta.IsDefined("proof") {
		return nil, errors.New("this is a scenario without a proof; truce prove --out writes a certificate")
	}
	for _, key := range meta.Undecoded() {
		if key[0] == "proof" {
			return nil, fmt.Errorf("a certificate has no key %q", text.Shorten(key.String(), 60))
		}
	}
	w := file.Proof
	c := &Certificate{scenario: s}
	c.claim = checker.Claim{Rules: rulesOf(s), Block: w.Block, FromRing: w.FromRing, Period: w.Period, Rounds: w.Rounds, FirstRing: w.FirstRing}
	for _, state := range w.State {
		player := checker.Player{Next: checker.Number{A: state.Next[0], B: state.Next[1]}}
		for _, trail := range state.Trail {
			if len(trail.Starts) != len(trail.Patterns) {
				return nil, errors.New("a trail must have as many starts as patterns")
			}
			var runs []checker.Run
			for i, start := range trail.Starts {
				runs = append(runs, checker.Run{Start: checker.Number{A: start[0], B: start[1]}, Pattern: c.readPattern(trail.Patterns[i])})
			}
			player.Trails = append(player.Trails, runs)
		}
		c.claim.Players = append(c.claim.Players, player)
	}
	return c, nil
}

func (c *Certificate) readPattern(cells string) (pattern uint64) {
	if int64(len(cells)) != c.claim.Block || strings.Trim(cells, ".#") != "" {
		c.misfit = fmt.Errorf("the pattern %q is not a block of . and #", text.Shorten(cells, 70))
	}
	for i, cell := range cells {
		if cell == '#' {
			pattern |= 1 << i
		}
	}
	return pattern
}

// String says what the certificate claims, as Proof.String does.
func (c *Certificate) String() string { return describe(c.claim) }

// Verify returns nil if the claim holds, and otherwise why not, or ctx's error. It plays from the first move,
// with a checker that uses none of the engines. progress is told what share is done, unless it is nil.
func (c *Certificate) Verify(ctx context.Context, progress func(done float64)) error {
	if c.misfit != nil {
		return c.misfit
	}
	err := Applies(c.scenario)
	if err != nil {
		return err
	}
	var rings float64
	ringDone := func(int64, []checker.Player) {
		rings++
		if progress != nil {
			progress(rings / float64(c.claim.FirstRing+c.claim.Period))
		}
	}
	// The step comes first, since it is the shorter part.
	err = c.claim.CheckStep(ctx, ringDone)
	if err != nil {
		return err
	}
	return c.claim.CheckStart(ctx, ringDone)
}
