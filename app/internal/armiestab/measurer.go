package armiestab

import (
	"context"
	"time"

	"truce/armies"
	"truce/armies/edit"
)

// survey is a layout and how it does.
type survey struct {
	armies.Report
	layout  armies.Layout
	clashes []edit.Conflict
}

// surveyor measures the layout off the main goroutine. That takes less than a frame, unless camps
// cross each other thousands of times; then the figures are blanked until it is done.
type surveyor struct {
	tab     *Tab
	current *attempt // nil while idle
}

type attempt struct {
	cancel      func()
	slow, stale bool
}

const longestStaleFigures = time.Second / 4

// request has the layout measured as it is now. A quick measurement that is under way is left to
// finish first, or a drag could starve the figures.
func (s *surveyor) request() {
	if a := s.current; a != nil {
		if a.stale = true; a.slow {
			a.cancel()
		}
		return
	}
	t, a, result := s.tab, &attempt{}, survey{layout: s.tab.layout()}
	s.current = a
	alarm := time.AfterFunc(longestStaleFigures, func() { t.shell.Tasks.Post(func() { s.overdue(a) }) })
	a.cancel = t.shell.Tasks.Background(func(ctx context.Context) (err error) {
		result.clashes = edit.Conflicts(result.layout)
		result.Report, err = result.layout.Measure(ctx)
		return err
	}, func(err error) {
		alarm.Stop()
		if s.current = nil; err == nil {
			t.sidebar.showSurvey(&result)
		}
		if a.stale {
			s.request()
		}
	})
}

func (s *surveyor) overdue(a *attempt) {
	if a != s.current {
		return
	}
	s.tab.sidebar.showSurvey(nil)
	if a.slow = true; a.stale {
		a.cancel()
	}
}
