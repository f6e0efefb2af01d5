package armiestab

import (
	"context"
	"errors"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/armies"
	"truce/armies/edit"
	"truce/armies/search"
	"truce/widgets"
)

// optimizer is the panel for Grow, Polish and Search. They run in the background, one at a time.
type optimizer struct {
	tab          *tab
	content      *fyne.Container
	buttons      *fyne.Container
	searchButton *controls.Button
	from         *widget.Select
	chart        *fyne.Container // hidden unless there is a lastSearch
	plot         *widgets.Plot
	note         *widget.Label

	job        *job       // nil while idle
	lastSearch *searchJob // the one that is running or has given the layout, if any
	applying   bool       // the layout is being changed by the job, and not by the user
}

type job struct {
	cancel   func()
	task     *shell.Progress
	isSearch bool
}

func newOptimizer(t *tab) *optimizer {
	o, maker := &optimizer{tab: t, plot: widgets.NewPlot("No find yet"), note: controls.Caption("")}, t.page.Controls
	o.searchButton = maker.Button("Search", theme.SearchIcon(), "Search for a better layout on all cores, or stop and keep the best (Return)", o.toggleSearch).Accent()
	o.buttons = container.NewGridWithRows(1,
		maker.Button("Grow", nil, "Grow every camp as far as peace allows (G)", o.grow),
		maker.Button("Polish", nil, "Move to the best layout near this one, making peace if need be (O)", o.polish),
		maker.Button("Solve", nil, "Find this arrangement's exact optimum, and its equations (=)", t.showSolution),
		o.searchButton,
	)
	starts := []string{"this layout"}
	for n := armies.MinArmies; n <= armies.MaxArmies; n++ {
		starts = append(starts, strconv.Itoa(n)+" new armies")
	}
	o.from = controls.NewSelect(starts, 0, func(int) { maker.ReleaseKeyboard() })
	maker.Name("Search from", o.from)
	options := container.NewBorder(nil, nil,
		container.NewHBox(widget.NewLabel("Symmetry"), controls.Sized(134, 0, t.symmetry.list), widget.NewLabel("From")), nil, controls.Sized(1, 0, o.from))
	o.chart = container.NewVBox(controls.Sized(0, 96, o.plot), o.note)
	o.chart.Hide()
	o.content = container.NewVBox(widget.NewSeparator(), o.chart, options, o.buttons)
	return o
}

// startJob starts a job in place of any other. done is not called if the job has been canceled.
func (o *optimizer) startJob(doing, stopVerb string, work func(context.Context) error, done func(error)) *job {
	o.tab.toolbar.setDrawing(false) // which also ends a drag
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
		o.applyBest(o.lastSearch)
	}
	o.cancelJob()
}

func (o *optimizer) searching() bool { return o.job != nil && o.job.isSearch }

// cancelJob ends the job. The changes that it has made stay.
func (o *optimizer) cancelJob() {
	if j := o.job; j != nil {
		o.job = nil
		j.cancel()
		j.task.Remove()
		o.showSearch()
	}
}

// layoutChanged cancels the job and takes away the chart, if it was the user who changed the layout.
func (o *optimizer) layoutChanged() {
	if !o.applying {
		o.cancelJob()
		o.lastSearch = nil
		o.showSearch()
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
			t.page.Notices.ShowError(err)
		case edit.SameCamps(grown, start):
			t.page.Notices.Show("No camp has room to grow")
		default:
			t.changeAndCompare(grown, edit.Handle{}, "")
		}
	})
}

// polishingTime is how long the steps of polishing are shown for.
const polishingTime = 3 * time.Second / 2

func (o *optimizer) polish() {
	t, start, keep := o.tab, o.tab.layout(), o.tab.symmetry.kept()
	var found search.Result
	o.startJob("Polishing", "Cancel", func(ctx context.Context) error {
		found = search.Polish(ctx, start, keep)
		return nil
	}, func(error) {
		found.Layout.Name, found.Layout.Credit = start.Name, start.Credit
		switch {
		case found.Score.Sign() == 0:
			t.page.Notices.ShowError(errors.New("polishing found no room for every army; move the camps apart, or search"))
		case !found.Improved:
			t.page.Notices.Show("No layout near this one is better")
		default:
			t.changeAndCompare(found.Layout, edit.Handle{}, "")
			t.square.Play(found.Steps, polishingTime/time.Duration(len(found.Steps)+1))
		}
	})
}
