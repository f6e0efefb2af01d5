package armiestab

import (
	"context"
	"sync/atomic"
	"time"

	"truce/app/internal/shell"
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
// cross each other thousands of times; then the figures are blanked, and the status bar shows the progress.
type measurer struct {
	tab     *tab
	current *measureJob // nil while idle
}

type measureJob struct {
	cancel func()
	stale  bool            // the layout has changed since it began
	bar    *shell.Progress // nil until it has run for longestStaleFigures
	done   atomic.Int64    // in thousandths
}

const longestStaleFigures = time.Second / 4

// request has the layout on the screen measured. A quick measurement that is under way is left to
// finish first, or the figures might never change during a drag.
func (m *measurer) request() {
	if job := m.current; job != nil {
		job.stale = true
		if job.bar != nil {
			job.cancel()
		}
		return
	}
	t, job := m.tab, &measureJob{}
	result := measurement{layout: t.square.Shown()}
	m.current = job
	timer := t.page.Tasks.After(longestStaleFigures, func() { m.showProgress(job) })
	job.cancel = t.page.Tasks.Background(func(ctx context.Context) (err error) {
		result.conflicts = edit.Conflicts(result.layout)
		result.Report, err = result.layout.MeasureWithProgress(ctx, func(done float64) { job.done.Store(int64(1000 * done)) })
		return err
	}, func(err error) {
		timer.Stop()
		m.current = nil
		if job.bar != nil {
			job.bar.Remove()
		}
		if err == nil {
			t.sidebar.showMeasurement(&result)
		} else if !job.stale {
			t.sidebar.showUnmeasured("Not measured", "Measuring was canceled. Any edit starts it again.")
		}
		if job.stale {
			m.request()
		}
	})
}

// showProgress keeps a slow job's progress bar up to date until the job ends.
func (m *measurer) showProgress(job *measureJob) {
	if job != m.current {
		return
	}
	t := m.tab
	if job.bar == nil {
		job.bar = t.page.Status.AddProgress("Cancel", job.cancel)
		t.sidebar.showUnmeasured("Measuring…", "Camps that cross this often take a while.")
	}
	job.bar.Show("Measuring", float64(job.done.Load())/1000)
	if job.stale {
		job.cancel()
	}
	t.page.Tasks.After(time.Second/10, func() { m.showProgress(job) })
}
