package search

// descent turns gradients into steps, by L-BFGS. It is written out here because a plan changes
// its number of variables on the way, and because a whole polish takes less time than a general
// optimizer needs to start.
type descent struct {
	pairs  [6]curvature // a ring
	newest int
	known  int
	scale  float64 // the step per unit of gradient, where the pairs say nothing
}

// curvature is a step, and what it did to the gradient.
type curvature struct {
	step, change []float64
	product      float64
}

func (d *descent) forget() { d.known = 0 }

func (d *descent) pair(age int) *curvature {
	return &d.pairs[(d.newest+len(d.pairs)-age)%len(d.pairs)]
}

// learn records a move from one point to another.
func (d *descent) learn(from, to, gradientBefore, gradientAfter []float64) {
	d.known = min(d.known, len(d.pairs)-1)
	next := d.pair(-1)
	next.step, next.change = append(next.step[:0], to...), append(next.change[:0], gradientAfter...)
	addScaled(next.step, -1, from)
	addScaled(next.change, -1, gradientBefore)
	if next.product = dot(next.step, next.change); next.product > 0 {
		d.newest, d.known = (d.newest+1)%len(d.pairs), d.known+1
		d.scale = next.product / dot(next.change, next.change)
	}
}

// propose returns the step to try from a point with some gradient, in the memory of step.
func (d *descent) propose(step, gradient []float64) []float64 {
	step = append(step[:0], gradient...)
	var shares [len(d.pairs)]float64
	for age := range d.known {
		p := d.pair(age)
		shares[age] = dot(p.step, step) / p.product
		addScaled(step, -shares[age], p.change)
	}
	for i := range step {
		step[i] *= -d.scale
	}
	for age := d.known - 1; age >= 0; age-- {
		p := d.pair(age)
		addScaled(step, -shares[age]-dot(p.change, step)/p.product, p.step)
	}
	return step
}

func dot(a, b []float64) float64 {
	var even, odd float64 // two sums, so that each addition need not wait for the last
	b = b[:len(a)]
	for i := 1; i < len(a); i += 2 {
		even, odd = even+a[i-1]*b[i-1], odd+a[i]*b[i]
	}
	if last := len(a) - 1; last%2 == 0 {
		even += a[last] * b[last]
	}
	return even + odd
}

func addScaled(to []float64, scale float64, from []float64) {
	from = from[:len(to)]
	for i := range to {
		to[i] += scale * from[i]
	}
}
