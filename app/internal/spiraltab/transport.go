package spiraltab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/widgets"
	"truce/internal/count"
	"truce/internal/runner"
	"truce/sim"
)

// speeds are the stops of the slider, in moves per second.
var speeds = []float64{1, 3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 3e6, 1e7, 3e7, 1e8, runner.FlatOut}

const defaultSpeed = 8

// transport is the row of controls above the board.
type transport struct {
	tab     *Tab
	content *fyne.Container
	play    *widgets.Button
	follow  *widgets.Button
	speed   *widget.Slider
	goTo    *widgets.Entry
	moving  bool
}

func newTransport(t *Tab) *transport {
	tr := &transport{tab: t, speed: widget.NewSlider(0, float64(len(speeds)-1)), goTo: widgets.NewEntry()}
	tr.play = t.shell.Button("", theme.MediaPlayIcon(), "Run or pause (Return)", t.toggleRunning)
	tr.play.SetLit(true)
	tr.follow = t.shell.Button("Follow", nil, "Keep the whole board in view as it grows (T)", func() { t.board.toggleFollowing() })

	speedLabel := widget.NewLabel(speedText(defaultSpeed))
	tr.speed.Value = defaultSpeed
	tr.speed.OnChanged = func(stop float64) {
		speedLabel.SetText(speedText(int(stop)))
		t.runner.SetSpeed(speeds[int(stop)])
	}
	tr.speed.OnChangeEnded = func(float64) { t.shell.Window.Canvas().Unfocus() } // or it would keep the keys
	tr.goTo.PlaceHolder, tr.goTo.OnSubmitted = "Go to move: 1e9", tr.submitGoTo

	tr.content = container.NewBorder(nil, nil,
		container.NewHBox(
			t.shell.Button("", theme.MediaReplayIcon(), "Back to the start (Home)", t.rewind),
			t.shell.Button("", theme.MediaSkipPreviousIcon(), "Step back one move (Backspace)", t.stepBack),
			widgets.Sized(44, 0, tr.play),
			t.shell.Button("", theme.MediaSkipNextIcon(), "Step one move (Space)", t.stepMove),
			t.shell.Button("", theme.MediaFastForwardIcon(), "Step one round, a move for each player (R)", t.stepRound),
		),
		container.NewHBox(
			widgets.Sized(64, 0, speedLabel),
			widgets.Sized(122, 0, tr.goTo),
			t.shell.Button("Fit", nil, "Show the whole board (F)", func() { t.board.fit() }),
			tr.follow,
			t.shell.Button("Export", nil, "Export a PNG picture", t.askExport),
		),
		tr.speed,
	)
	return tr
}

func speedText(stop int) string {
	if speeds[stop] == runner.FlatOut {
		return "Flat out"
	}
	return count.Short(speeds[stop]) + " / s"
}

func (tr *transport) changeSpeed(stops int) { tr.speed.SetValue(tr.speed.Value + float64(stops)) }

func (tr *transport) showMoving(moving bool) {
	if moving == tr.moving {
		return
	}
	if tr.moving = moving; moving {
		tr.play.SetIcon(theme.MediaPauseIcon())
	} else {
		tr.play.SetIcon(theme.MediaPlayIcon())
	}
}

func (tr *transport) focusGoTo() {
	tr.tab.shell.Window.Canvas().Focus(tr.goTo)
	tr.goTo.SelectAll()
}

func (tr *transport) submitGoTo(typed string) {
	t := tr.tab
	move, err := count.Parse(typed, sim.MaxMoves)
	if err != nil {
		t.shell.Status.SetNotice(err.Error())
		return
	}
	t.shell.Status.SetNotice("")
	tr.goTo.SetText("")
	t.shell.Window.Canvas().Unfocus()
	t.runner.GoTo(move)
}

func (t *Tab) toggleRunning() { t.runner.Toggle() }
func (t *Tab) stepMove()      { t.runner.Step(1) }
func (t *Tab) stepRound()     { t.runner.Step(int64(len(t.scenario().Players))) }
func (t *Tab) stepBack()      { t.runner.Step(-1) }

func (t *Tab) rewind() {
	t.runner.GoTo(0)
	t.board.showRegion(nil)
}
