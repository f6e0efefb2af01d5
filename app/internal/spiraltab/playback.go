package spiraltab

import (
	"fyne.io/fyne/v2"

	"truce/app/internal/runner"
	"truce/app/internal/shell"
	"truce/app/internal/viewer"
	"truce/sim/board"
)

// buildPlaybackBar returns the row above the board.
func (t *Tab) buildPlaybackBar() fyne.CanvasObject {
	t.playback = viewer.PlaybackBar{
		Speeds: []float64{0.2, 0.5, 1, 3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 3e6, 1e7, 3e7, 1e8, runner.Growing, runner.Unlimited}, SpeedIndex: 10,
		Preference: "spiral_speed", SetSpeed: t.setSpeed, Toggle: t.runner.Toggle,
		Rewind:  viewer.Action{Label: "Back to the Start", Run: t.rewind},
		Back:    viewer.Action{Label: "Step Back", Run: func() { t.explainer.step(-1) }},
		Step:    viewer.Action{Label: "Step One Move", Run: func() { t.explainer.step(1) }},
		BigStep: viewer.Action{Label: "Step One Round", Run: func() { t.explainer.step(int64(len(t.scenario().Players))) }},
		Unit:    "Move", Example: "1e9", Limit: board.MaxProvedMoves, Check: t.prover.checkMove, GoTo: t.goTo,
	}
	t.follow = t.page.Controls.Toggle(shell.Option{Label: "Follow", Hint: "Keep the whole board in view as it grows", Key: fyne.KeyT}, true, t.board.camera.SetFollowing)
	return t.playback.Build(t.page, t.follow.Content, t.colorMenu.button,
		t.page.Controls.Button("Export", nil, "Export a picture or an animation", t.askExport))
}

func (t *Tab) setSpeed(speed float64) {
	t.introduction.end()
	t.runner.SetSpeed(speed)
}

func (t *Tab) goTo(move int64) {
	t.introduction.end()
	t.explainer.reset()
	t.board.fitLatest = false
	t.runner.GoTo(move)
}

func (t *Tab) rewind() {
	t.goTo(0)
	t.board.camera.ShowRegion(nil)
}
