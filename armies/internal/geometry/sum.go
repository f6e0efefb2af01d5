package geometry

import (
	"context"

	"truce/armies/exact"
)

// Sum adds up fractions, and overwrites them. It goes pair by pair, since a running total would have
// an ever longer denominator, which makes every addition slow.
func Sum(ctx context.Context, terms []exact.Number, progress func(done float64)) (exact.Number, error) {
	if len(terms) == 0 {
		return exact.Number{}, nil
	}
	const quickRounds = 6
	for round := 0; len(terms) > 1 && ctx.Err() == nil; round++ {
		for i := 0; i < len(terms) && ctx.Err() == nil; i += 2 {
			switch {
			case i+1 == len(terms):
				terms[i/2] = terms[i]
			case round < quickRounds:
				terms[i/2] = terms[i].Add(terms[i+1])
			default:
				terms[i/2] = addUnlessCanceled(ctx, terms[i], terms[i+1])
			}
		}
		terms = terms[:(len(terms)+1)/2]
		progress(1 / float64(len(terms))) // each round takes about twice as long as the one before
	}
	return terms[0], ctx.Err()
}

// addUnlessCanceled returns a + b, or 0 as soon as ctx ends. math/big cannot be interrupted, and takes
// seconds over a million digits, so the addition is then left to finish on its own.
func addUnlessCanceled(ctx context.Context, a, b exact.Number) exact.Number {
	sum := make(chan exact.Number, 1)
	go func() { sum <- a.Add(b) }()
	select {
	case result := <-sum:
		return result
	case <-ctx.Done():
		return exact.Number{}
	}
}
