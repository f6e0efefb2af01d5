package armiestab

import (
	"context"
	"errors"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/armies"
	"truce/armies/edit"
	"truce/armies/exact"
	"truce/armies/search"
	"truce/widgets"
)

const fromThisLayout = "this layout"

// improver is the tools that work on the whole layout, in the background and one at a time.
type improver struct {
	tab      *Tab
	content  *fyne.Container
	searcher *controls.Button
	from     *widget.Select
	plot     *widgets.Plot
	note     *widget.Label

	job        *job // nil while idle
	delivering bool // the change on the desk is the job's own
}

type job struct {
	cancel func()
	task   *shell.Progress
	hunt   *hunt // nil unless it is a search
}

func newImprover(t *Tab) *improver {
	m := &improver{tab: t, plot: widgets.NewPlot("Score over time"), note: controls.Paragraph("")}
	m.searcher = t.shell.Controls.Button("Search", theme.SearchIcon(), "Search for a better layout on all cores, until stopped (Return)", m.toggleSearch)
	m.searcher.SetSelected(true)
	starts := []string{fromThisLayout}
	for n := armies.MinArmies; n <= armies.MaxArmies; n++ {
		starts = append(starts, "nothing, with "+strconv.Itoa(n)+" armies")
	}
	m.from = &widget.Select{Options: starts, Selected: fromThisLayout, OnChanged: func(string) { t.shell.Window.Canvas().Unfocus() }}
	t.shell.Controls.Name("Search from", m.from)
	top := container.NewVBox(
		controls.Heading("Improve"),
		container.NewGridWithRows(1,
			t.shell.Controls.Button("Grow", nil, "Grow every camp as far as peace allows (G)", m.grow),
			t.shell.Controls.Button("Polish", nil, "Move to the best layout near this one, making peace if need be (O)", m.polish)),
		m.searcher,
		container.NewBorder(nil, nil, controls.Sized(58, 0, widget.NewLabel("From")), nil, controls.Sized(1, 0, m.from)),
	)
	m.content = container.NewBorder(top, controls.Sized(0, 60, m.note), nil, nil, m.plot)
	return m
}

// begin starts a job in place of any other. done is not called if the job has been halted.
func (m *improver) begin(doing, stopVerb string, work func(context.Context) error, done func(error)) *job {
	m.tab.field.FinishDrag()
	m.halt()
	m.tab.desk.EndGesture()
	j := &job{task: m.tab.shell.Status.AddProgress(stopVerb, m.stop)}
	j.task.ShowEndless(doing)
	j.cancel = m.tab.shell.Tasks.Background(work, func(err error) {
		if m.job == j {
			m.halt()
			done(err)
		}
	})
	m.job = j
	return j
}

// stop ends the job, with a search's very last find kept.
func (m *improver) stop() {
	if m.searching() {
		m.collect(m.job.hunt)
	}
	m.halt()
}

func (m *improver) searching() bool { return m.job != nil && m.job.hunt != nil }

// halt ends the job. What it has put on the desk stays.
func (m *improver) halt() {
	if j := m.job; j != nil {
		m.job = nil
		j.cancel()
		if j.task.Remove(); j.hunt != nil {
			m.showHunt(j.hunt, false)
		}
	}
}

// overtake halts the job if the user has changed the layout under it.
func (m *improver) overtake() {
	if !m.delivering {
		m.halt()
	}
}

func (m *improver) grow() {
	t, start := m.tab, m.tab.layout()
	var grown armies.Layout
	m.begin("Growing", "Cancel", func(ctx context.Context) (err error) {
		grown, err = edit.Grow(ctx, start)
		return err
	}, func(err error) {
		switch {
		case err != nil:
			t.complain(err)
		case edit.SameCamps(grown, start):
			t.shell.Status.SetNotice("No camp has room to grow")
		default:
			t.change(grown, edit.Handle{}, "")
		}
	})
}

func (m *improver) polish() {
	t, start := m.tab, m.tab.layout()
	var found search.Result
	m.begin("Polishing", "Cancel", func(ctx context.Context) error {
		found = search.Polish(ctx, start)
		return nil
	}, func(error) {
		found.Layout.Name, found.Layout.Credit = start.Name, start.Credit
		switch {
		case found.Score.Sign() == 0:
			t.complain(errors.New("polishing found no room for every army; move the camps apart, or search"))
		case !found.Improved:
			t.shell.Status.SetNotice("No layout near this one is better")
		case t.change(found.Layout, edit.Handle{}, ""):
			t.shell.Status.SetNotice("Polished to " + exact.FormatShort(found.Score))
		}
	})
}
