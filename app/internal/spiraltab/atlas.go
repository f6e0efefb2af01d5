package spiraltab

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/gpu"
	"truce/internal/count"
	"truce/internal/memory"
	"truce/sim"
	"truce/sim/atlas"
	"truce/sim/board"
)

// atlasPlans are the lists of scenarios that the atlas offers. The one without a family is the favorites.
var atlasPlans = []struct {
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

var atlasMoves = []int64{1e4, atlas.DefaultMoves, 1e6, 1e7}

// maxAtlasEntries limits the thumbnails in memory, which take up to 80 kB each.
const maxAtlasEntries = 5040

// atlasView is a grid of thumbnails that fills in as its scenarios are played.
type atlasView struct {
	tab                *Tab
	content            *fyne.Container
	caption, message   *widget.Label
	plan, moves, order *widget.Select
	collapse           *widget.Check
	grid               *widget.GridWrap
	favorites          *favorites

	current *atlasRun
	shown   []atlas.Entry
}

// atlasRun is the playing of one list of scenarios, in the background.
type atlasRun struct {
	entries int
	cancel  func()

	mutex  sync.Mutex
	played []atlas.Entry
}

func newAtlasView(t *Tab) *atlasView {
	v := &atlasView{tab: t, caption: controls.Caption(""), message: &widget.Label{Alignment: fyne.TextAlignCenter}, favorites: loadFavorites(t.page)}
	var labels, lengths, orders []string
	for _, s := range atlasPlans {
		labels = append(labels, s.label)
	}
	for _, moves := range atlasMoves {
		lengths = append(lengths, count.Short(float64(moves))+" moves")
	}
	for _, by := range atlas.Sortings() {
		orders = append(orders, "By "+string(by))
	}
	resort := func() {
		t.page.Controls.ReleaseKeyboard()
		v.refresh()
		v.grid.ScrollToTop()
	}
	v.plan = controls.NewSelect(labels, 0, func(int) { v.start() })
	t.page.Controls.Name("Atlas list", v.plan)
	v.moves = controls.NewSelect(lengths, 1, func(int) { v.start() })
	v.order = controls.NewSelect(orders, 0, func(int) { resort() })
	v.collapse = &widget.Check{Text: "Collapse identical", Checked: true, OnChanged: func(bool) { resort() }}
	again := t.page.Controls.Button("Start over", theme.ViewRefreshIcon(), "Play the list again from the scenario on the left, with new random choices", v.start)
	v.grid = widget.NewGridWrap(func() int { return len(v.shown) }, v.newThumbnail, v.fillThumbnail)
	v.grid.OnSelected = func(i int) {
		v.grid.UnselectAll()
		v.open(v.shown[i])
	}
	left := container.NewHBox(controls.Sized(220, 0, v.plan), controls.Sized(116, 0, v.moves), again)
	right := container.NewHBox(v.collapse, controls.Sized(130, 0, v.order))
	v.content = container.NewBorder(container.NewPadded(container.NewBorder(nil, nil, left, right)), nil, nil, nil, container.NewStack(v.grid, container.NewCenter(v.message)))
	return v
}

// startOnce starts playing the first time that the atlas is shown.
func (v *atlasView) startOnce() {
	if v.current == nil {
		v.start()
	}
}

func (v *atlasView) scenarios() ([]sim.Scenario, error) {
	s := atlasPlans[v.plan.SelectedIndex()].Plan
	if s.Family == "" && len(v.favorites.all()) == 0 {
		return nil, errors.New("there are no favorites yet; click the star on a thumbnail to keep it here")
	} else if s.Family == "" {
		return v.favorites.all(), nil
	}
	s.Base = v.tab.scenario()
	s.Seed = rand.Uint64()
	if s.SelfThreats && len(s.Base.Players) > 3 {
		return nil, fmt.Errorf("that is more than the %s entries that the window shows; truce atlas can go further", count.Full(maxAtlasEntries))
	}
	return s.Scenarios()
}

func (v *atlasView) start() {
	page := v.tab.page
	page.Controls.ReleaseKeyboard()
	if v.current != nil {
		v.current.cancel()
	}
	scenarios, err := v.scenarios()
	run := &atlasRun{entries: len(scenarios), cancel: func() {}}
	v.current = run
	v.refresh()
	v.grid.ScrollToTop()
	v.message.SetText("")
	if err != nil {
		v.message.SetText(controls.Sentence(err) + ".")
		return
	}
	entries := atlas.Entries(scenarios, atlasMoves[v.moves.SelectedIndex()])
	budget := page.Backends.Memory
	run.cancel = page.Tasks.WithProgress("Playing the atlas", func(ctx context.Context, progress func(float64)) error {
		defer page.Tasks.Post(v.refresh)
		return run.play(ctx, page, entries, budget, func(done float64) {
			progress(done)
			page.Tasks.Post(v.refresh)
		})
	}, func(err error) {
		if err != nil {
			page.Dialogs.Tell("The atlas has stopped", controls.Sentence(err))
		}
	})
}

// play uses the device only if the user has chosen it, and goes on with the CPU if that fails.
func (r *atlasRun) play(ctx context.Context, page *shell.Page, entries []atlas.Entry, budget memory.Budget, changed func(done float64)) error {
	var device *gpu.Device
	if page.Backends.Switch.Choice() == gpu.GL {
		device, _ = page.Backends.Switch.Await(board.Workload()) // the shell tells of a failure
	}
	var reportedAt time.Time
	keep := func(e atlas.Entry) error {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		r.played = append(r.played, e)
		if time.Since(reportedAt) > time.Second/4 {
			reportedAt = time.Now()
			changed(float64(len(r.played)) / float64(r.entries))
		}
		return nil
	}
	err := atlas.Play(ctx, entries, atlas.Options{Device: device, Memory: int64(budget)}, keep)
	if _, failed := errors.AsType[board.DeviceError](err); !failed {
		return err
	}
	page.Tasks.Post(func() { page.Status.SetNotice("The CPU plays this atlas: " + err.Error()) })
	return atlas.Play(ctx, entries[len(r.played):], atlas.Options{Memory: int64(budget)}, keep)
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
	controls.ShowText(v.caption, facts+". Click one to open it.")
	v.grid.Refresh()
}

func (v *atlasView) newThumbnail() fyne.CanvasObject {
	thumbnail := controls.NewThumbnail(atlas.ThumbnailSide, v.tab.page.Status.SetHint)
	v.tab.page.Controls.Name("Thumbnail", thumbnail)
	return thumbnail
}

func (v *atlasView) fillThumbnail(i int, object fyne.CanvasObject) {
	e := v.shown[i]
	var qualities []string
	for _, by := range atlas.Sortings()[1:] {
		qualities = append(qualities, fmt.Sprintf("%s %.2f", by, by.Of(e)))
	}
	object.(*controls.Thumbnail).Set(controls.ThumbnailContent{
		PNG: e.Thumbnail, Title: e.Scenario.Name, Caption: e.Caption(), Hint: e.Scenario.Name + ": " + strings.Join(qualities, ", "),
		Starred: v.favorites.has(e.Scenario),
		OnStarred: func() {
			v.favorites.toggle(e.Scenario)
			v.grid.Refresh()
		},
	})
}

func (v *atlasView) open(e atlas.Entry) {
	v.tab.page.Controls.ReleaseKeyboard()
	v.tab.page.Status.SetHint("")
	v.tab.page.ConfirmDiscard(func() { v.tab.loadPaused(e.Scenario, e.Moves) })
}
