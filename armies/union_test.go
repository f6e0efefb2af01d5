package armies_test

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"truce/armies"
	"truce/armies/exact"
	"truce/internal/reference"
)

func randomDigits(r *rand.Rand, count int) string {
	var digits strings.Builder
	for range count {
		fmt.Fprint(&digits, r.IntN(10))
	}
	return digits.String()
}

// longFraction returns a number below 1 whose denominator has some number of random digits.
func longFraction(r *rand.Rand, digits int) armies.Number {
	n, _ := exact.Parse(randomDigits(r, digits-1) + "/10" + randomDigits(r, digits-2))
	return n
}

// triangles returns a layout in which the first army has some triangles, and the second a small camp.
func triangles(count int, coordinate func() armies.Number) armies.Layout {
	l := reference.NewLayout(2)
	for len(l.Armies[0].Camps) < count {
		camp := make(armies.Camp, 3)
		for v := range camp {
			camp[v] = armies.Point{X: coordinate(), Y: coordinate()}
		}
		if exact.Area(camp).Sign() > 0 {
			l.Armies[0].Camps = append(l.Armies[0].Camps, camp)
		}
	}
	a, b := armies.Fraction(1, 4), armies.Fraction(1, 3)
	l.Armies[1].Camps = []armies.Camp{{{X: a, Y: a}, {X: b, Y: a}, {X: a, Y: b}}}
	return l
}

func TestAreasMatchThePlainMethod(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 5))
	onGrid := func() armies.Number { return armies.Fraction(r.Int64N(5), 4) }
	// Points that floating point can hardly, or not at all, tell from those of a grid.
	nearGrid := func(places int) func() armies.Number {
		return func() armies.Number {
			offset, _ := exact.Parse(fmt.Sprintf("%de-%d", r.IntN(3), places))
			return armies.Fraction(r.Int64N(3), 3).Add(offset)
		}
	}
	for kind, layout := range map[string]func() armies.Layout{
		"concave":      func() armies.Layout { return reference.Layout(r) },
		"on a grid":    func() armies.Layout { return triangles(6, onGrid) },
		"within 1e-12": func() armies.Layout { return triangles(4, nearGrid(12)) },
		"within 1e-16": func() armies.Layout { return triangles(4, nearGrid(16)) },
		"within 1e-30": func() armies.Layout { return triangles(3, nearGrid(30)) },
		"long":         func() armies.Layout { return triangles(2, func() armies.Number { return longFraction(r, 20) }) },
	} {
		for seed := range uint64(15) {
			*r = *rand.New(rand.NewPCG(seed, 5))
			l := layout()
			if got, want := measure(t, l).Armies[0], reference.SlabAreas(l, 0); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("%s, seed %d: got %v, want %v", kind, seed, got, want)
			}
		}
	}
}

func TestLongSumsAreInLowestTerms(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 6))
	for range 200 {
		shared := longFraction(r, 90)
		a, b := shared.Add(armies.Fraction(r.Int64N(9), 12)), longFraction(r, 2+r.IntN(90)).Mul(shared)
		for got, want := range map[string]*big.Rat{
			a.Add(b).String():      new(big.Rat).Add(a.Rat(), b.Rat()),
			a.Sub(shared).String(): new(big.Rat).Sub(a.Rat(), shared.Rat()),
			b.Sub(b).String():      {},
		} {
			if got != want.RatString() {
				t.Fatalf("got %s, want %s", got, want)
			}
		}
	}
}

func TestMeasuringShowsProgressAndStopsMidway(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 7))
	l := triangles(60, func() armies.Number { return armies.Fraction(r.Int64N(1001), 1000) })
	var shares []float64
	if _, err := l.MeasureWithProgress(t.Context(), func(done float64) { shares = append(shares, done) }); err != nil {
		t.Fatal(err)
	}
	if len(shares) < 100 || !slices.IsSorted(shares) || shares[len(shares)-1] < 0.98 {
		t.Errorf("the progress was %v", shares)
	}
	for _, stop := range []float64{0.1, 0.3, 0.6} {
		ctx, cancel := context.WithCancel(t.Context())
		late := 0
		_, err := l.MeasureWithProgress(ctx, func(done float64) {
			if done > stop {
				cancel()
				late++
			}
		})
		cancel()
		if err != context.Canceled || late != 1 {
			t.Errorf("canceled at %v, it took %d more steps and gave %v", stop, late, err)
		}
	}
}

func BenchmarkCrossingTriangles(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 8))
	for _, c := range []struct {
		name   string
		layout armies.Layout
	}{
		{"thousandths", triangles(665, func() armies.Number { return armies.Fraction(r.Int64N(1001), 1000) })},
		{"100-digits", triangles(665, func() armies.Number { return longFraction(r, 100) })},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := c.layout.Measure(b.Context()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
