package edit

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"truce/armies"
	"truce/armies/exact"
	"truce/armies/search"
	"truce/internal/reference"
)

func preset(t testing.TB, name string) armies.Layout {
	l, err := armies.Preset(name)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func measure(t testing.TB, l armies.Layout) armies.Report {
	t.Helper()
	if err := l.Validate(); err != nil {
		t.Fatal(err)
	}
	report, _ := l.Measure(t.Context())
	return report
}

func point(x, y, denominator int64) exact.Point {
	return exact.Point{X: exact.Ratio(x, denominator), Y: exact.Ratio(y, denominator)}
}

func vertexAt(t testing.TB, l armies.Layout, p exact.Point) Handle {
	for a, army := range l.Armies {
		for c, camp := range army.Camps {
			if i := slices.IndexFunc(camp, p.Equal); i >= 0 {
				return Handle{Vertex, a, c, i}
			}
		}
	}
	t.Fatalf("no vertex is at %v", p)
	return Handle{}
}

func randomHandle(r *rand.Rand, l armies.Layout) (h Handle) {
	for range 1 + r.IntN(20) {
		h = h.Next(l, Camp)
	}
	if h.Part == Camp && r.IntN(4) > 0 {
		h.Part, h.Index = Edge+Part(r.IntN(2)), r.IntN(len(h.camp(l)))
	}
	return h
}

func peacefulLayouts(r *rand.Rand) (all []armies.Layout) {
	for _, e := range armies.Gallery() {
		if e.Report.Peaceful {
			all = append(all, e.Layout)
		}
	}
	for range 30 {
		all = append(all, reference.IntervalLayout(r))
	}
	return all
}

func TestDragsKeepThePeaceAndNeverJump(t *testing.T) {
	r, changed := rand.New(rand.NewPCG(1, 1)), 0
	for _, l := range peacefulLayouts(r) {
		for range 20 {
			h := randomHandle(r, l)
			if h.Part == Nothing {
				break
			}
			if h.Part == Edge && r.IntN(3) == 0 { // which makes the camp a hand-drawn one
				l, h = AddVertex(l, h, exact.Ratio(1, 2))
			}
			drag, before := NewDrag(l, h, true), l.TOML()
			if still, err := drag.Move(exact.Point{}); err != nil || !SameCamps(still.Layout, l) {
				t.Fatalf("%+v jumps (%v) in\n%s", h, err, before)
			}
			far := []float64{0.01, 0.05, 0.4}[r.IntN(3)]
			by, _ := drag.Displacement(far*r.NormFloat64(), far*r.NormFloat64(), 0.002, r.IntN(2) == 0)
			result, err := drag.Move(by)
			if !bytes.Equal(before, l.TOML()) {
				t.Fatal("a drag has altered its start")
			} else if err != nil {
				continue
			}
			if !measure(t, result.Layout).Peaceful || result.Handle.Within(result.Layout) != result.Handle {
				t.Fatalf("%+v by %v starts a war or loses its hold, in\n%s", h, by, before)
			}
			if !SameCamps(result.Layout, l) {
				changed++
			}
			l = result.Layout
		}
	}
	if changed < 500 {
		t.Errorf("only %d drags changed anything", changed)
	}
}

func TestNeighborsGiveWayOnlyInPeace(t *testing.T) {
	l := preset(t, "five-pinwheel")
	h := vertexAt(t, l, point(9, 8, 15))
	for _, keepPeace := range []bool{true, false} {
		r, err := NewDrag(l, h, keepPeace).Move(point(1, 0, 30))
		report := measure(t, r.Layout)
		losers := 0
		for _, s := range report.Armies {
			if s.Area.Cmp(exact.Ratio(7, 225)) < 0 {
				losers++
			}
		}
		if err != nil || !r.Handle.Points(r.Layout)[0].Equal(point(19, 16, 30)) || report.Peaceful != keepPeace || (losers > 0) != keepPeace {
			t.Errorf("keeping the peace %v: %v, %v", keepPeace, report, err)
		}
	}
}

func TestAHandDrawnCampStopsShortOfWar(t *testing.T) {
	l, _ := armies.ParseLayout([]byte(`army = [{camps = [[[0, 0], [0.2, 0.01], [0.01, 0.1]]]}, {camps = [[[0.3, 0.9], [0.4, 0.91], [0.35, 1]]]}]`))
	r, err := NewDrag(l, Handle{Vertex, 0, 0, 1}, true).Move(point(1, 0, 2))
	if err != nil || !r.Stopped || !r.Handle.Points(r.Layout)[0].Equal(point(30, 1, 100)) || !exact.Equal(exact.Area(l.Armies[1].Camps[0]), exact.Area(r.Layout.Armies[1].Camps[0])) {
		t.Errorf("got %+v, %v", r, err)
	}
	if !NewDrag(preset(t, "at-war"), Handle{Part: Camp}, true).AtWar {
		t.Error("a layout at war has a peace to keep")
	}
}

func TestSnapping(t *testing.T) {
	l, _ := armies.ParseLayout([]byte(`army = [{camps = [[[0, 0], [0.2, 0.01], [0.01, 0.1]]]}, {camps = [[[0.47, 0.9], [0.6, 0.91], [0.55, 1]]]}]`))
	drag := NewDrag(l, Handle{Vertex, 0, 0, 1}, false)
	for _, c := range []struct {
		x, y float64
		snap bool
		want string
	}{
		{0.3352, 0.2481, true, "(1/3, 1/4)"},
		{0.3352, 0.2481, false, "(0.335, 0.248)"},
		{0.4712, 0.0402, true, "(0.47, 0.04)"},
	} {
		by, _ := drag.Displacement(c.x-0.2, c.y-0.01, 0.002, c.snap)
		if got := point(20, 1, 100).Add(by).String(); got != c.want {
			t.Errorf("%+v lands at %s", c, got)
		}
	}
}

func TestGrowLosesNothingAndLeavesNothing(t *testing.T) {
	r, gains := rand.New(rand.NewPCG(2, 2)), 0
	for _, l := range peacefulLayouts(r) {
		if h := randomHandle(r, l); h.Part != Nothing {
			l, _, _ = Delete(l, Handle{Part: Camp, Army: h.Army, Camp: h.Camp})
		}
		grown, err := Grow(t.Context(), l)
		before, after := measure(t, l), measure(t, grown)
		again, _ := Grow(t.Context(), grown)
		if err != nil || !after.Peaceful {
			t.Fatalf("%v, growing\n%s", err, l.TOML())
		}
		for i, s := range measure(t, again).Armies {
			gain := after.Armies[i].Area.Cmp(before.Armies[i].Area)
			gains += gain
			if gain < 0 || !exact.Equal(s.Area, after.Armies[i].Area) {
				t.Fatalf("army %d goes from %v to %v to %v, in\n%s", i, before.Armies[i].Area, after.Armies[i].Area, s.Area, l.TOML())
			}
		}
	}
	if _, err := Grow(t.Context(), preset(t, "at-war")); err == nil || gains < 30 {
		t.Errorf("%d armies gained, and growing at war gives %v", gains, err)
	}
}

func TestFourHomePlatesBecomeAinleysTwoArmies(t *testing.T) {
	var scores []string
	for partner := 1; partner < 4; partner++ {
		l, _ := MoveCampToArmy(preset(t, "four-home-plates"), Handle{Part: Camp, Army: partner}, 0)
		l, _ = MoveCampToArmy(l, Handle{Part: Camp, Army: 2}, 1)
		if len(l.Armies) != 2 {
			t.Fatalf("%d armies are left", len(l.Armies))
		}
		scores = append(scores, search.Polish(t.Context(), l, exact.Identity).Score.String())
	}
	if !slices.Contains(scores, "7/48") {
		t.Errorf("the three pairings polish to %v", scores)
	}
}

func TestNewCampsAreSafeWhereThereIsRoom(t *testing.T) {
	l := NewLayout(4)
	for army := range 5 {
		l, _ = AddCamp(l, army%4)
	}
	if report := measure(t, l); !report.Peaceful || report.Score.Sign() == 0 {
		t.Errorf("got %v", report)
	}
}

func TestWhatCannotBeDeleted(t *testing.T) {
	l := preset(t, "two-corner")
	triangle := slices.IndexFunc(l.Armies[1].Camps, func(c armies.Camp) bool { return len(c) == 3 })
	for _, h := range []Handle{{}, {Part: Army}, {Vertex, 1, triangle, 0}} {
		if after, _, err := Delete(l, h); err == nil || !SameCamps(after, l) {
			t.Errorf("%+v was deleted", h)
		}
	}
}

func TestCreditStaysTrue(t *testing.T) {
	published := preset(t, "two-ainley")
	edited, _ := AddCamp(published, 0)
	edited = UpdateCredit(edited, published)
	again, _ := AddCamp(edited, 0)
	again = UpdateCredit(again, edited)
	if again.Name != "" || again.Credit != "After "+published.Credit {
		t.Errorf("got %q, %q", again.Name, again.Credit)
	}
	again.Name, again.Credit = "Mine", "Me"
	if own := UpdateCredit(again, edited); own.Name+own.Credit != "MineMe" || !strings.HasPrefix(UpdateCredit(published, published).Credit, "Stephen") {
		t.Errorf("got %q, %q", own.Name, own.Credit)
	}
}
