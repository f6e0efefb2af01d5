// This file finds where the score is stationary. With a weight λ for each army, and t for the score:
//
//	Σ λ·∂area/∂cut = 0   for each cut
//	area = t             for each army, or else λ = 0 if it has area to spare
//	Σ λ = 1

package solve

import (
	"context"
	"math"
	"math/big"
	"slices"

	"truce/armies/internal/plan"
)

const (
	guardBits = 64 // computed beyond those that are wanted
	// reach is the farthest that Newton's method may move a cut from where polishing left it.
	reach = 0.005
)

// system is the equations of an arrangement, and the present guess at their solution.
type system struct {
	plan     *plan.Plan
	meetings []plan.Meeting // of strips that have a camp, or could come to have one
	spare    []bool         // by army: whether it has more area than the score

	unknowns []*big.Float // the cuts, then the weights, then the score
	accuracy int          // the bits to which all the equations hold
}

func newSystem(p *plan.Plan, weights []float64, score float64, spare []bool) *system {
	s := &system{plan: p, meetings: p.Meetings(reach), spare: spare}
	for _, x := range slices.Concat(p.Cuts, weights, []float64{score}) {
		s.unknowns = append(s.unknowns, big.NewFloat(x))
	}
	return s
}

func (s *system) cuts() []*big.Float       { return s.unknowns[:len(s.plan.Cuts)] }
func (s *system) weights() []*big.Float    { return s.unknowns[len(s.plan.Cuts):s.scoreIndex()] }
func (s *system) weightIndex(army int) int { return len(s.plan.Cuts) + army }
func (s *system) scoreIndex() int          { return len(s.unknowns) - 1 }

// camps returns the camps at the present cuts.
func (s *system) camps(p point, noiseBits int) (camps []camp) {
	for _, meeting := range s.meetings {
		if c, exists := p.camp(meeting, noiseBits); exists {
			camps = append(camps, c)
		}
	}
	return camps
}

// linearize returns by how much each equation fails, and how that changes with each unknown.
// Equations have the numbers of their unknowns. The result is of no use if ctx has ended.
func (s *system) linearize(ctx context.Context, precision uint) *matrix {
	p := point{s.cuts(), precision}
	m := newMatrix(len(s.unknowns), precision)
	for _, c := range s.camps(p, int(precision)-guardBits/2) {
		for _, term := range c.products() {
			if !s.spare[c.army] && ctx.Err() == nil {
				s.addProduct(m, p, &c, term)
			}
		}
	}
	score := s.scoreIndex()
	m.addToFailure(score, -1, one)
	for army, spare := range s.spare {
		i := s.weightIndex(army)
		m.addToFailure(score, 1, s.unknowns[i])
		m.add(score, i, 1, one)
		if spare {
			m.addToFailure(i, 1, s.unknowns[i])
			m.add(i, i, 1, one)
		} else {
			m.addToFailure(i, -1, s.unknowns[score])
			m.add(i, score, -1, one)
		}
	}
	return m
}

// addProduct adds one term of a camp's area to the equations.
func (s *system) addProduct(m *matrix, p point, c *camp, term product) {
	army := s.weightIndex(c.army)
	weight := s.unknowns[army]
	m.addToFailure(army, term.times, p.number().Mul(p.value(c, term.first), p.value(c, term.second)))
	for i, cut := range c.cuts {
		slope := linear{}.plus(term.first[i], term.second).plus(term.second[i], term.first)
		if !s.plan.Movable(cut) || slope == (linear{}) {
			continue
		}
		value := p.value(c, slope)
		m.add(army, cut, term.times, value)
		m.add(cut, army, term.times, value)
		m.addToFailure(cut, term.times, value.Mul(value, weight))
		for j, other := range c.cuts {
			if s.plan.Movable(other) && slope[j] != 0 {
				m.add(cut, other, term.times*slope[j], weight)
			}
		}
	}
}

// refine takes Newton steps until the equations hold to some bits. Each step doubles the bits, except
// at a degenerate point, where it adds one or two; then refine gives up and leaves s.accuracy lower.
func (s *system) refine(ctx context.Context, wanted int, progress func(done float64)) error {
	const mostSteps, mostIdleSteps = 80, 8
	best, bestStep := 0, 0
	for step, precision := 0, wanted; ; step++ {
		m := s.linearize(ctx, uint(precision+guardBits))
		if err := ctx.Err(); err != nil {
			return err
		}
		s.accuracy = m.accuracy()
		if s.accuracy > best {
			best, bestStep = s.accuracy, step
		}
		if s.accuracy >= wanted || step == mostSteps || step == bestStep+mostIdleSteps || s.strayed() {
			return nil
		}
		precision = min(wanted, 4*max(s.accuracy, roughBits)) // enough for the step after this one
		progress(math.Pow(float64(s.accuracy)/float64(wanted), 1.5))
		gain := min(s.accuracy, max(wanted-s.accuracy, guardBits))
		// Where the solutions form a line, a pivot is as small as the failure and must be skipped. At
		// a degenerate point it is as small as the failure's square root, and must not be.
		corrections, err := m.solve(ctx, uint(max(gain, 0)+guardBits), max(gain*3/4, 12))
		if err != nil {
			return err
		}
		for i, x := range s.unknowns {
			x.SetPrec(max(x.Prec(), m.precision)).Sub(x, corrections[i])
		}
	}
}

// strayed reports whether a cut has gone too far, or past its neighbor.
func (s *system) strayed() bool {
	for i, cut := range s.cuts() {
		at, _ := cut.Float64()
		if math.Abs(at-s.plan.Cuts[i]) > reach || s.plan.Owners[i] != plan.Nobody && cut.Cmp(s.cuts()[i+1]) > 0 {
			return true
		}
	}
	return false
}

// snap moves each unknown that is very near a simple fraction onto it. Newton's method undoes that
// where it is wrong. Where it is right, it gets past a degenerate point, or picks a tidy one from a
// line of solutions.
func (s *system) snap(precision uint) {
	const largestDenominator, tolerance = 1000, 1e-8
	for _, x := range s.unknowns {
		rough, _ := x.Float64()
		for denominator := 1.0; denominator <= largestDenominator; denominator++ {
			if numerator := math.Round(rough * denominator); math.Abs(numerator/denominator-rough) < tolerance {
				x.SetPrec(precision).Quo(big.NewFloat(numerator), big.NewFloat(denominator))
				break
			}
		}
	}
}
