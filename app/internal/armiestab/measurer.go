package armiestab

import (
	"context"
	"time"

	"truce/armies"
	"truce/armies/edit"
)

// measurement is a layout with its areas and conflicts.
type measurement struct {
	armies.Report
	layout    armies.Layout
	conflicts []edit.Conflict
}

// measurer measures the layout off the main goroutine. That takes less than a frame, unless camps
// cross each other thousands of times; then the figures are blanked until it is done.
type measurer struct {
	tab     *tab
	current *measureJob // nil while idle
}

type measureJob struct {
	cancel func()
	slow   bool // it has run for longer than longestStaleFigures
	stale  bool // the layout has changed since it began
}

const longestStaleFigures = time.Second / 4

// request has the layout measured as it is now. A quick measurement that is under way is left to
// finish first, or the figures might never change during a drag.
func (m *measurer) request() {
	if job := m.current; job != nil {
		job.stale = true
		if job.slow {
			job.cancel()
		}
		return
	}
	t, job := m.tab, &measureJob{}
	result := measurement{layout: t.layout()}
	m.current = job
	timer := t.page.Tasks.After(longestStaleFigures, func() { m.markSlow(job) })
	job.cancel = t.page.Tasks.Background(func(ctx context.Context) (err error) {
		result.conflicts = edit.Conflicts(result.layout)
		result.Report, err = result.layout.Measure(ctx)
		return err
	}, func(err error) {
		timer.Stop()
		m.current = nil
		if err == nil {
			t.sidebar.showMeasurement(&result)
		}
		if job.stale {
			m.request()
		}
	})
}

func (m *measurer) markSlow(job *measureJob) {
	if job != m.current {
		return
	}
	m.tab.sidebar.showMeasurement(nil)
	job.slow = true
	if job.stale {
		job.cancel()
	}
}
