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

// optimizer is the panel for Grow, Polish and Search. They run in the background, one at a time.
type optimizer struct {
	tab          *tab
	content      *fyne.Container
	searchButton *controls.Button
	from         *widget.Select
	plot         *widgets.Plot
	note         *widget.Label

	job      *job // nil while idle
	applying bool // the layout is being changed by the job, and not by the user
}

type job struct {
	cancel func()
	task   *shell.Progress
	search *searchJob // nil unless it is a search
}

func newOptimizer(t *tab) *optimizer {
	o := &optimizer{tab: t, plot: widgets.NewPlot("Score over time"), note: controls.Paragraph("")}
	o.searchButton = t.page.Controls.Button("Search", theme.SearchIcon(), "Search for a better layout on all cores, until stopped (Return)", o.toggleSearch)
	o.searchButton.SetSelected(true)
	starts := []string{fromThisLayout}
	for n := armies.MinArmies; n <= armies.MaxArmies; n++ {
		starts = append(starts, "nothing, with "+strconv.Itoa(n)+" armies")
	}
	o.from = &widget.Select{Options: starts, Selected: fromThisLayout, OnChanged: func(string) { t.page.Window.Canvas().Unfocus() }}
	t.page.Controls.Name("Search from", o.from)
	top := container.NewVBox(
		controls.Heading("Improve"),
		container.NewGridWithRows(1,
			t.page.Controls.Button("Grow", nil, "Grow every camp as far as peace allows (G)", o.grow),
			t.page.Controls.Button("Polish", nil, "Move to the best layout near this one, making peace if need be (O)", o.polish)),
		o.searchButton,
		container.NewBorder(nil, nil, controls.Sized(58, 0, widget.NewLabel("From")), nil, controls.Sized(1, 0, o.from)),
	)
	o.content = container.NewBorder(top, controls.Sized(0, 60, o.note), nil, nil, o.plot)
	return o
}

// startJob starts a job in place of any other. done is not called if the job has been canceled.
func (o *optimizer) startJob(doing, stopVerb string, work func(context.Context) error, done func(error)) *job {
	o.tab.square.FinishDrag()
	o.cancelJob()
	o.tab.editor.EndGesture()
	j := &job{task: o.tab.page.Status.AddProgress(stopVerb, o.stop)}
	j.task.ShowEndless(doing)
	j.cancel = o.tab.page.Tasks.Background(work, func(err error) {
		if o.job == j {
			o.cancelJob()
			done(err)
		}
	})
	o.job = j
	return j
}

// stop ends the job, with a search's very last find kept.
func (o *optimizer) stop() {
	if o.searching() {
		o.applyBest(o.job.search)
	}
	o.cancelJob()
}

func (o *optimizer) searching() bool { return o.job != nil && o.job.search != nil }

// cancelJob ends the job. The changes that it has made stay.
func (o *optimizer) cancelJob() {
	if j := o.job; j != nil {
		o.job = nil
		j.cancel()
		j.task.Remove()
		if j.search != nil {
			o.showSearch(j.search, false)
		}
	}
}

// layoutChanged cancels the job if it was the user who changed the layout.
func (o *optimizer) layoutChanged() {
	if !o.applying {
		o.cancelJob()
	}
}

func (o *optimizer) grow() {
	t, start := o.tab, o.tab.layout()
	var grown armies.Layout
	o.startJob("Growing", "Cancel", func(ctx context.Context) (err error) {
		grown, err = edit.Grow(ctx, start)
		return err
	}, func(err error) {
		switch {
		case err != nil:
			t.showError(err)
		case edit.SameCamps(grown, start):
			t.page.Status.SetNotice("No camp has room to grow")
		default:
			t.change(grown, edit.Handle{}, "")
		}
	})
}

func (o *optimizer) polish() {
	t, start := o.tab, o.tab.layout()
	var found search.Result
	o.startJob("Polishing", "Cancel", func(ctx context.Context) error {
		found = search.Polish(ctx, start, exact.Identity)
		return nil
	}, func(error) {
		found.Layout.Name, found.Layout.Credit = start.Name, start.Credit
		switch {
		case found.Score.Sign() == 0:
			t.showError(errors.New("polishing found no room for every army; move the camps apart, or search"))
		case !found.Improved:
			t.page.Status.SetNotice("No layout near this one is better")
		default:
			t.change(found.Layout, edit.Handle{}, "")
			t.page.Status.SetNotice("Polished to " + exact.FormatShort(found.Score))
		}
	})
}
