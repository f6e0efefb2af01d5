package armiestab

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"fyne.io/fyne/v2/theme"

	"truce/app/internal/controls"
	"truce/armies"
	"truce/armies/edit"
	"truce/armies/exact"
	"truce/armies/search"
	"truce/internal/count"
	"truce/internal/figure"
)

// hunt is a search, as the window follows it.
type hunt struct {
	start  armies.Layout
	afresh bool // it starts from nothing
	seed   uint64
	began  time.Time
	shown  armies.Number // the score of the find that is on the desk

	lock   sync.Mutex
	best   search.Result
	scores []figure.Point // seconds and score, at each corner of the staircase
}

func (h *hunt) record(f search.Result) {
	h.lock.Lock()
	defer h.lock.Unlock()
	now := time.Since(h.began).Seconds()
	if h.scores != nil {
		h.scores = append(h.scores, figure.Pt(now, h.best.Score.Float()))
	}
	h.best, h.scores = f, append(h.scores, figure.Pt(now, f.Score.Float()))
}

func (h *hunt) progress() (best search.Result, scores []figure.Point) {
	h.lock.Lock()
	defer h.lock.Unlock()
	return h.best, slices.Clone(h.scores)
}

func (m *improver) toggleSearch() {
	if m.searching() {
		m.stop()
		return
	}
	t := m.tab
	h := &hunt{start: t.layout(), seed: rand.Uint64N(1e6), began: time.Now()}
	if choice := m.from.SelectedIndex(); choice > 0 {
		h.start, h.afresh = edit.NewLayout(armies.MinArmies+choice-1), true
	} else if v := t.sidebar.armies.survey; v != nil && v.Peaceful && v.Score.Sign() > 0 && edit.SameCamps(v.layout, h.start) {
		h.record(search.Result{Score: v.Score})
	}
	m.begin("Searching", "Stop", func(ctx context.Context) error {
		search.Run(ctx, h.start, h.seed, h.record)
		return nil
	}, func(error) {}).hunt = h
	m.follow(h)
}

// follow shows the hunt's progress for as long as it is the job.
func (m *improver) follow(h *hunt) {
	if m.job != nil && m.job.hunt == h {
		m.collect(h)
		m.showHunt(h, true)
		pause := min(max(time.Since(h.began)/4, time.Second/20), time.Second/2) // finds come ever more seldom
		time.AfterFunc(pause, func() { m.tab.shell.Tasks.Post(func() { m.follow(h) }) })
	}
}

// collect puts the newest find on the desk. A whole search is one undo step.
func (m *improver) collect(h *hunt) {
	found, _ := h.progress()
	if !found.Improved || found.Score.Cmp(h.shown) == 0 {
		return
	}
	h.shown = found.Score
	m.delivering = true
	m.tab.selected = edit.Handle{}
	if l := found.Credited(h.start, h.seed); h.afresh {
		m.tab.desk.Replace(l, "search")
	} else {
		m.tab.desk.Edit(l, "search")
	}
	m.delivering = false
}

func (m *improver) showHunt(h *hunt, running bool) {
	elapsed := time.Since(h.began)
	label, icon, doing := "Search", theme.SearchIcon(), "Searched"
	if running {
		label, icon, doing = "Stop and keep the best", theme.MediaStopIcon(), "Searching on "+count.Of(int64(runtime.GOMAXPROCS(0)), "core")
	}
	if label != m.searcher.Text {
		m.searcher.Icon = icon
		m.searcher.SetText(label)
	}
	best, scores := h.progress()
	outcome := "Nothing better has turned up."
	if best.Improved {
		outcome = fmt.Sprintf("The best, %s, came after %s.", exact.FormatDecimal(best.Score), clock(scores[len(scores)-1].X))
	}
	controls.ShowText(m.note, fmt.Sprintf("%s for %s. %s", doing, clock(elapsed.Seconds()), outcome))
	m.plot.Set(scoreChart(scores, elapsed.Seconds(), len(h.start.Armies)))
}

func clock(seconds float64) string {
	if seconds < 10 {
		return fmt.Sprintf("%.1fs", seconds)
	}
	return (time.Duration(seconds) * time.Second).String()
}

func scoreChart(scores []figure.Point, seconds float64, armyCount int) figure.Chart {
	c := figure.Chart{Right: max(seconds, 1), XLabel: clock, YLabel: func(score float64) string { return fmt.Sprintf("%.5f", score) }}
	if scores == nil {
		return c
	}
	known, _ := armies.BestKnown(armyCount)
	score := scores[len(scores)-1].Y
	high := max(score, known.Float())
	low := max(scores[0].Y, 0.92*score) // the first finds are far below the rest, and would flatten them
	margin := max((high-low)/8, high/400)
	c.Bottom, c.Top = low-margin, high+margin
	if known.Sign() > 0 {
		c.Lines = []figure.Line{{Points: []figure.Point{figure.Pt(0, known.Float()), figure.Pt(c.Right, known.Float())}, Color: controls.ThemeColor(theme.ColorNamePlaceHolder), Note: "best known"}}
	}
	c.Lines = append(c.Lines, figure.Line{Points: append(scores, figure.Pt(seconds, score)), Color: controls.ThemeColor(theme.ColorNamePrimary)})
	return c
}
