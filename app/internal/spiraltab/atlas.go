package spiraltab

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/document"
	"truce/app/internal/shell"
	"truce/gpu"
	"truce/internal/count"
	"truce/internal/memory"
	"truce/sim"
	"truce/sim/atlas"
	"truce/sim/board"
)

// surveys are those on offer. The one without a family is the favorites.
var surveys = []struct {
	label string
	atlas.Plan
}{
	{"Mutations of this scenario", atlas.Plan{Family: atlas.Mutations, Count: atlas.DefaultCount}},
	{"Every pair of pieces", atlas.Plan{Family: atlas.Pairs}},
	{"Every threat graph", atlas.Plan{Family: atlas.Threats}},
	{"Every graph, with self-threats", atlas.Plan{Family: atlas.Threats, SelfThreats: true}},
	{"Every turn order", atlas.Plan{Family: atlas.Orders}},
	{"Random scenarios", atlas.Plan{Family: atlas.Random, Count: atlas.DefaultCount}},
	{"Favorites", atlas.Plan{}},
}

var surveyMoves = []int64{1e4, atlas.DefaultMoves, 1e6, 1e7}

// mostInWindow is the entries whose thumbnails may be held at once, at up to 80 kB each.
const mostInWindow = 5040

// atlasView is a grid of thumbnails that fills in as a survey is played.
type atlasView struct {
	tab                  *Tab
	content              *fyne.Container
	foot, message        *widget.Label
	survey, moves, order *widget.Select
	collapse             *widget.Check
	grid                 *widget.GridWrap
	favorites            *favorites

	current *surveyRun
	shown   []atlas.Entry
}

// surveyRun is one survey, being played or over.
type surveyRun struct {
	entries int
	cancel  func()

	mutex  sync.Mutex
	played []atlas.Entry
}

func newAtlasView(t *Tab) *atlasView {
	v := &atlasView{tab: t, foot: controls.Caption(""), message: &widget.Label{Alignment: fyne.TextAlignCenter}, favorites: recallFavorites(t.shell)}
	var labels, lengths, orders []string
	for _, s := range surveys {
		labels = append(labels, s.label)
	}
	for _, moves := range surveyMoves {
		lengths = append(lengths, count.Short(float64(moves))+" moves")
	}
	for _, by := range atlas.Sortings() {
		orders = append(orders, "By "+string(by))
	}
	resort := func() { t.shell.Controls.ReleaseKeyboard(); v.refresh(); v.grid.ScrollToTop() }
	v.survey, v.moves = controls.NewSelect(labels, 0, func(int) { v.start() }), controls.NewSelect(lengths, 1, func(int) { v.start() })
	v.order = controls.NewSelect(orders, 0, func(int) { resort() })
	v.collapse = &widget.Check{Text: "Collapse identical", Checked: true, OnChanged: func(bool) { resort() }}
	again := t.shell.Controls.Button("Survey again", theme.ViewRefreshIcon(), "Start over from the scenario on the left, with new random choices", v.start)
	v.grid = widget.NewGridWrap(func() int { return len(v.shown) }, func() fyne.CanvasObject { return controls.NewThumbnail(atlas.ThumbnailSide, t.shell.Status.SetHint) }, v.fill)
	v.grid.OnSelected = func(i int) { v.grid.UnselectAll(); v.open(v.shown[i]) }
	left := container.NewHBox(controls.Sized(220, 0, v.survey), controls.Sized(116, 0, v.moves), again)
	right := container.NewHBox(v.collapse, controls.Sized(130, 0, v.order))
	v.content = container.NewBorder(container.NewPadded(container.NewBorder(nil, nil, left, right)), nil, nil, nil, container.NewStack(v.grid, container.NewCenter(v.message)))
	return v
}

// appear starts a survey the first time that the atlas is shown.
func (v *atlasView) appear() {
	if v.current == nil {
		v.start()
	}
}

func (v *atlasView) list() ([]sim.Scenario, error) {
	s := surveys[v.survey.SelectedIndex()].Plan
	if s.Family == "" && len(v.favorites.scenarios) == 0 {
		return nil, errors.New("there are no favorites yet; click the star on a thumbnail to keep it here")
	} else if s.Family == "" {
		return slices.Clone(v.favorites.scenarios), nil
	}
	s.Base, s.Seed = v.tab.scenario(), rand.Uint64()
	if s.SelfThreats && len(s.Base.Players) > 3 {
		return nil, fmt.Errorf("that is more than the %s entries that the window shows; truce atlas can go further", count.Full(mostInWindow))
	}
	return s.Scenarios()
}

func (v *atlasView) start() {
	page := v.tab.shell
	if page.Controls.ReleaseKeyboard(); v.current != nil {
		v.current.cancel()
	}
	scenarios, err := v.list()
	run := &surveyRun{entries: len(scenarios), cancel: func() {}}
	v.current = run
	v.refresh()
	v.grid.ScrollToTop()
	if v.message.SetText(""); err != nil {
		v.message.SetText(controls.Sentence(err) + ".")
		return
	}
	due, budget := atlas.Entries(scenarios, surveyMoves[v.moves.SelectedIndex()]), page.Backends.Memory
	run.cancel = page.Tasks.WithProgress("Surveying", func(ctx context.Context, progress func(float64)) error {
		defer page.Tasks.Post(v.refresh)
		return run.play(ctx, page.Shell, due, budget, func(done float64) { progress(done); page.Tasks.Post(v.refresh) })
	}, func(err error) {
		if err != nil {
			page.Dialogs.Tell("The survey has stopped", controls.Sentence(err))
		}
	})
}

// play uses the device only if the user has chosen it, and goes on with the CPU if that fails.
func (r *surveyRun) play(ctx context.Context, sh *shell.Shell, due []atlas.Entry, budget memory.Budget, changed func(done float64)) error {
	var device *gpu.Device
	if sh.Backends.Switch.Choice() == gpu.GL {
		device, _ = sh.Backends.Switch.Await(board.Workload()) // the shell tells of a failure
	}
	var told time.Time
	keep := func(e atlas.Entry) error {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		if r.played = append(r.played, e); time.Since(told) > time.Second/4 {
			told = time.Now()
			changed(float64(len(r.played)) / float64(r.entries))
		}
		return nil
	}
	err := atlas.Play(ctx, due, atlas.Options{Device: device, Memory: int64(budget)}, keep)
	if _, failed := errors.AsType[board.DeviceError](err); !failed {
		return err
	}
	sh.Tasks.Post(func() { sh.Status.SetNotice("The CPU plays this survey: " + err.Error()) })
	return atlas.Play(ctx, due[len(r.played):], atlas.Options{Memory: int64(budget)}, keep)
}

func (v *atlasView) sorting() atlas.Sorting { return atlas.Sortings()[v.order.SelectedIndex()] }

func (v *atlasView) refresh() {
	run := v.current
	run.mutex.Lock()
	played := run.played
	run.mutex.Unlock()
	v.shown = atlas.Arrange(played, v.sorting(), v.collapse.Checked)
	facts := fmt.Sprintf("%s of %s played", count.Full(int64(len(played))), count.Full(int64(run.entries)))
	if len(v.shown) < len(played) {
		facts += ", " + count.Full(int64(len(v.shown))) + " different"
	}
	controls.ShowText(v.foot, facts+". Click one to open it and play on.")
	v.grid.Refresh()
}

func (v *atlasView) fill(i int, object fyne.CanvasObject) {
	e := v.shown[i]
	var qualities []string
	for _, by := range atlas.Sortings()[1:] {
		qualities = append(qualities, fmt.Sprintf("%s %.2f", by, by.Of(e)))
	}
	object.(*controls.Thumbnail).Set(controls.ThumbnailContent{
		PNG: e.Thumbnail, Title: e.Scenario.Name, Caption: e.Caption(), Hint: e.Scenario.Name + ": " + strings.Join(qualities, ", "),
		Starred: v.favorites.has(e.Scenario), OnStarred: func() { v.favorites.toggle(e.Scenario); v.grid.Refresh() },
	})
}

func (v *atlasView) open(e atlas.Entry) {
	v.tab.shell.Controls.ReleaseKeyboard()
	v.tab.shell.Status.SetHint("")
	v.tab.shell.ConfirmDiscard(func() {
		v.tab.Load(document.Document{Kind: document.Picture, Content: document.Game{Bookmark: board.Bookmark{Scenario: e.Scenario, Moves: e.Moves}}})
		v.tab.runner.Run()
	})
}
