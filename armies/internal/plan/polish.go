package plan

import (
	"context"
	"math"
)

// Polisher moves a plan's cuts to the nearest local optimum of the score.
//
// The smallest area has no gradient where two areas are equal, so it minimizes a smooth cost
// instead: log(Σ weight/area^sharpness)/sharpness. After each descent the armies' shares of that sum
// become their weights (the method of multipliers). That evens out the areas without a sharpness
// so great that the descent would be slow.
type Polisher struct {
	Plan
	measurement
	ctx             context.Context // cuts a descent short, since hundreds of camps make each step slow
	lbfgs           lbfgs
	weights, shares []float64 // by army; each adds up to 1
	sharpness       int       // a power of 2

	Path *Path // records every step, unless it is nil

	// Memory that is reused.
	gradient, step, before, gradientBefore []float64
}

// NewPolisher returns a polisher for some number of armies. It works in haste once ctx has ended.
func NewPolisher(ctx context.Context, armies int) *Polisher {
	return &Polisher{Plan: Plan{Armies: armies}, ctx: ctx}
}

// stage is one descent. It ends when it expects to lower the cost by less than tolerance.
type stage struct {
	sharpness int
	tolerance float64
	margin    float64 // how much the estimate may still rise after it
}

var (
	roughStages = []stage{{4, 1e-3, 0.05}, {8, 1e-4, 0.008}, {16, 1e-6, 0.001}, {32, 1e-8, 0}}
	fineStage   = stage{sharpness: 128, tolerance: 1e-15}
)

// PolishRoughly returns about the logarithm of the best score nearby. It gives up, with some lower
// value, as soon as that is plainly short of wanted.
func (p *Polisher) PolishRoughly(wanted float64) (estimate float64) {
	p.weights = zeroed(p.weights, p.Armies)
	for army := range p.weights {
		p.weights[army] = 1 / float64(p.Armies)
	}
	p.lbfgs.scale = 0.01 / float64(p.Armies)
	for _, s := range roughStages {
		estimate = p.descend(s)
		if estimate+s.margin < wanted {
			break
		}
	}
	return estimate
}

// Finish takes a roughly polished plan to the limit of floating point, and returns its score.
func (p *Polisher) Finish() float64 {
	for range 30 {
		estimate := p.descend(fineStage)
		if !(estimate-math.Log(p.score()) > 1e-10) {
			break
		}
	}
	return p.score()
}

// Areas returns the armies' areas in a polished plan.
func (p *Polisher) Areas() []float64 { return p.areas }

// Shares returns how much each army's area matters to the score of a polished plan. They add up to 1.
func (p *Polisher) Shares() []float64 { return p.shares }

// descend minimizes the cost, and returns the mean of the log areas, weighted by the shares. That is
// closer to the log of the final score than the present score is, since the areas are not yet even.
func (p *Polisher) descend(s stage) (estimate float64) {
	p.sharpness = s.sharpness
	p.lbfgs.reset()
	cost := p.cost()
	if math.IsInf(cost, 1) {
		return math.Inf(-1)
	}
	for range 400 {
		p.step = p.lbfgs.propose(p.step, p.gradient)
		p.symmetrize(p.step) // or rounding errors would grow
		slope := dot(p.step, p.gradient)
		if -slope < s.tolerance && p.lbfgs.stored > 1 || p.ctx.Err() != nil {
			break
		}
		lowered := p.advance(&cost, slope)
		if !lowered {
			break
		}
	}
	for army, share := range p.shares {
		const leastWeight = 1e-9 // so that an army with room to spare can come to matter again
		p.weights[army] = max(share, leastWeight)
		estimate += share * math.Log(p.areas[army])
	}
	return estimate
}

// advance takes as much of the step as lowers the cost, and reports whether any did.
func (p *Polisher) advance(cost *float64, slope float64) bool {
	p.before, p.gradientBefore = append(p.before[:0], p.Cuts...), append(p.gradientBefore[:0], p.gradient...)
	length, closes := 1.0, false // closes: the step ends where a strip has no width left
	for i, owner := range p.Owners {
		if owner == Nobody {
			continue
		}
		if width, narrowing := p.Cuts[i+1]-p.Cuts[i], p.step[i]-p.step[i+1]; length*narrowing > width {
			length, closes = width/narrowing, true
		}
	}
	for range 12 {
		addScaled(p.Cuts, length, p.step)
		reached := p.cost()
		if reached < *cost+1e-4*length*slope {
			*cost = reached
			p.Path.record(p.before, &p.Plan)
			if closes {
				p.normalize()
				p.lbfgs.reset()
				*cost = p.cost()
			} else {
				p.lbfgs.record(p.before, p.Cuts, p.gradientBefore, p.gradient)
			}
			return !math.IsInf(*cost, 1)
		}
		copy(p.Cuts, p.before)
		length, closes = length*0.3, false
	}
	p.cost() // restores the areas and the gradient
	return false
}

// cost measures the plan, and sets the shares and the gradient. It is infinite if an army has no
// area, or if the plan lacks its symmetry.
func (p *Polisher) cost() float64 {
	p.measure(&p.Plan)
	least := p.score()
	if !(least > 0) || p.asymmetric {
		return math.Inf(1)
	}
	p.shares, p.gradient = zeroed(p.shares, p.Armies), zeroed(p.gradient, len(p.Cuts))
	sum := 0.0
	for army, area := range p.areas {
		power := least / area
		for n := 1; n < p.sharpness; n *= 2 {
			power *= power
		}
		p.shares[army] = p.weights[army] * power
		sum += p.shares[army]
	}
	for army := range p.shares {
		p.shares[army] /= sum
	}
	for i := range p.Cuts {
		if p.Movable(i) {
			p.gradient[i] = p.areaValue(p.Owners[i])*p.lost[i] - p.areaValue(p.Owners[i-1])*p.gained[i]
		}
	}
	p.symmetrize(p.gradient)
	return math.Log(sum)/float64(p.sharpness) - math.Log(least)
}

// areaValue returns how much the cost falls for each unit of area that an army gains.
func (p *Polisher) areaValue(army int) float64 { return p.shares[army] / p.areas[army] }
