package armiestab

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2/theme"

	"truce/app/internal/widgets"
	"truce/armies"
	"truce/internal/count"
	"truce/internal/describe"
	"truce/internal/presets"
	"truce/internal/reshape"
	"truce/internal/search"
)

// hunt is a search, as the window follows it.
type hunt struct {
	start  armies.Layout
	seed   uint64
	began  time.Time
	inbox  atomic.Pointer[search.Find] // the newest find; those that come faster than they can be shown are skipped
	best   search.Find
	scores []complex128 // seconds and score, at each step up
}

func (m *improver) toggleSearch() {
	if m.job != nil && m.job.hunt != nil {
		m.collect(m.job.hunt)
		m.halt()
		return
	}
	t := m.tab
	h := &hunt{start: t.layout(), seed: rand.Uint64N(1e6), began: time.Now()}
	if choice := m.from.SelectedIndex(); choice > 0 {
		h.start = reshape.Muster(armies.MinArmies + choice - 1)
	} else if v := t.sidebar.armies.survey; v != nil && v.Peaceful && v.Score.Sign() > 0 && reshape.SameCamps(v.layout, h.start) {
		h.best.Score, h.scores = v.Score, []complex128{complex(0, v.Score.Float())}
	}
	m.begin("Searching", "Stop", func(ctx context.Context) error {
		search.Run(ctx, h.start, h.seed, func(f search.Find) { h.inbox.Store(&f) })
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
		time.AfterFunc(pause, func() { m.tab.shell.Post(func() { m.follow(h) }) })
	}
}

// collect puts the newest find on the desk. A whole search is one undo step.
func (m *improver) collect(h *hunt) {
	found := h.inbox.Swap(nil)
	if found == nil {
		return
	}
	now := time.Since(h.began).Seconds()
	if h.scores != nil {
		h.scores = append(h.scores, complex(now, h.best.Score.Float()))
	}
	h.best, h.scores = *found, append(h.scores, complex(now, found.Score.Float()))
	m.delivering = true
	m.tab.selected = reshape.Handle{}
	m.tab.desk.Edit(found.Credited(h.start, h.seed), "search")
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
	outcome := "Nothing better so far."
	if h.best.Improved {
		outcome = fmt.Sprintf("The best, %s, came after %s.", describe.Decimal(h.best.Score), clock(real(h.scores[len(h.scores)-1])))
	}
	widgets.ShowText(m.note, fmt.Sprintf("%s for %s. %s", doing, clock(elapsed.Seconds()), outcome))
	m.plot.Set(h.chart(elapsed.Seconds()))
}

func clock(seconds float64) string {
	if seconds < 10 {
		return fmt.Sprintf("%.1fs", seconds)
	}
	return (time.Duration(seconds) * time.Second).String()
}

func (h *hunt) chart(seconds float64) widgets.Chart {
	c := widgets.Chart{Right: max(seconds, 1), XLabel: clock, YLabel: func(score float64) string { return fmt.Sprintf("%.5f", score) }}
	if h.scores == nil {
		return c
	}
	known, _ := presets.BestKnown(len(h.start.Armies))
	score := h.best.Score.Float()
	high := max(score, known.Float())
	// The first finds are far below the rest, and would flatten them.
	low := min(max(imag(h.scores[0]), high-8*(high-imag(h.scores[len(h.scores)/2])), 0.9*score), score)
	margin := math.Max((high-low)/8, high/400)
	c.Bottom, c.Top = low-margin, high+margin
	if known.Sign() > 0 {
		c.Lines = []widgets.Line{{Points: []complex128{complex(0, known.Float()), complex(c.Right, known.Float())}, Color: theme.Color(theme.ColorNamePlaceHolder), Note: "best known"}}
	}
	c.Lines = append(c.Lines, widgets.Line{Points: append(h.scores[:len(h.scores):len(h.scores)], complex(seconds, score))})
	return c
}
