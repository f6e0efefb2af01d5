package search

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"sync/atomic"
	"testing"

	"truce/armies"
	"truce/internal/reference"
)

func randomPlan(seed uint64) *Plan {
	r := rand.New(rand.NewPCG(seed, 1))
	p := &Plan{Armies: 2 + r.IntN(6)}
	p.FromAnchors(perturb(r, randomAnchors(r, p.Armies), p.Armies), nil)
	return p
}

func TestMeasurementMatchesTheExactAreas(t *testing.T) {
	for seed := range uint64(100) {
		p := randomPlan(seed)
		var s measurement
		s.measure(p)
		report, _ := p.layout(reference.NewLayout(p.Armies), 1e9).Measure(t.Context())
		for i, exactly := range report.Armies {
			if !report.Peaceful || math.Abs(exactly.Area.Float()-s.areas[i]) > 1e-7 {
				t.Fatalf("seed %d: %v, and exactly %v", seed, s.areas, report)
			}
		}
	}
}

func TestMeasurementGivesTheAreasSlopes(t *testing.T) {
	for seed := range uint64(50) {
		p := randomPlan(seed)
		var here, there measurement
		here.measure(p)
		for i := range p.Cuts {
			if !p.Movable(i) {
				continue
			}
			const step = 1e-8
			p.Cuts[i] += step
			there.measure(p)
			p.Cuts[i] -= step
			slope := func(army int) float64 { return (there.areas[army] - here.areas[army]) / step }
			if math.Abs(slope(p.Owners[i-1])-here.gained[i]) > 1e-5 || math.Abs(slope(p.Owners[i])+here.lost[i]) > 1e-5 {
				t.Fatalf("seed %d, cut %d: gains %v and loses %v, want %v and %v", seed, i, here.gained[i], here.lost[i], slope(p.Owners[i-1]), -slope(p.Owners[i]))
			}
		}
	}
}

func TestChessboardKeepsCount(t *testing.T) {
	r, b := rand.New(rand.NewPCG(1, 1)), newChessboard(9, 2)
	for range 500 {
		d := r.IntN(directions)
		b.assign(d, r.IntN(len(b.owners[d])), r.IntN(2))
		var want [2]int
		for cell := range 81 {
			if army := b.owner(cell%9, cell/9); army != Nobody {
				want[army]++
			}
		}
		if [2]int(b.cells) != want {
			t.Fatalf("got %v, want %v", b.cells, want)
		}
	}
}

// workLimit is a context that ends after an amount of work. A search checks its context once for
// each step of a descent, so the count of checks does not depend on the machine's speed.
type workLimit struct {
	context.Context
	checks atomic.Int64
	limit  int64
}

func (w *workLimit) Err() error {
	if w.checks.Add(1) > w.limit {
		return context.DeadlineExceeded
	}
	return w.Context.Err()
}

// Each search ends at its goal, or fails at a limit of at least ten times the work that it needs.
func TestSearchReachesKnownScores(t *testing.T) {
	cores := runtime.GOMAXPROCS(2) // each core has its own random numbers, so the work depends on their count
	defer runtime.GOMAXPROCS(cores)
	for _, c := range []struct {
		armies int
		goal   float64
		limit  int64
	}{
		{2, 7.0 / 48, 2e5},
		{3, 0.0718949, 2e5},
		{4, 0.05, 2e5},
		{5, 0.0313690, 2e5},
		{6, 0.0212, 1e6},
		{7, 0.0150, 1e6},
		{8, 0.0121048, 2e7},
	} {
		untilGoal, cancel := context.WithCancel(t.Context())
		ctx := &workLimit{Context: untilGoal, limit: c.limit}
		var last armies.Number
		found := Run(ctx, reference.NewLayout(c.armies), 1, func(r Result) {
			if r.Score.Cmp(last) <= 0 {
				t.Errorf("%d armies: %v came after %v", c.armies, r.Score, last)
			}
			last = r.Score
			if r.Score.Float() >= c.goal {
				cancel()
			}
		})
		cancel()
		if found.Score.Float() < c.goal {
			t.Fatalf("%d armies: %d steps reached only %v of %v", c.armies, c.limit, found.Score.Float(), c.goal)
		}
		report, _ := found.Layout.Measure(t.Context())
		if !report.Peaceful || report.Score.Cmp(found.Score) != 0 || found.Layout.Validate() != nil {
			t.Errorf("%d armies: reported %v, and measured %v", c.armies, found.Score, report)
		}
	}
}

func TestRunNeedsNoCallback(t *testing.T) {
	ctx := &workLimit{Context: t.Context(), limit: 20_000 * int64(runtime.GOMAXPROCS(0))}
	if found := Run(ctx, reference.NewLayout(2), 1, nil); !found.Improved {
		t.Errorf("got %+v", found)
	}
}

func TestPolishNeverLosesAndMakesPeace(t *testing.T) {
	for _, e := range armies.Gallery() {
		found := Polish(t.Context(), e.Layout)
		report, _ := found.Layout.Measure(t.Context())
		if found.Score.Sign() == 0 || found.Score.Cmp(e.Report.Score) < 0 || !report.Peaceful {
			t.Errorf("%s goes from %v to %v", e.Name, e.Report.Score.Float(), found.Score.Float())
		}
		if again := Polish(t.Context(), found.Layout); again.Improved && again.Score.Float() < found.Score.Float()*(1+1e-7) {
			t.Errorf("%s is improved by rounding alone", e.Name)
		}
		// The closed-form optimum of the widened pinwheel.
		if e.Name == "five-pinwheel" && math.Abs(found.Score.Float()-0.0311807516) > 1e-9 {
			t.Errorf("the pinwheel polishes to %v", found.Score.Float())
		}
	}
}
