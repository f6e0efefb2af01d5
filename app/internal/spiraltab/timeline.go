package spiraltab

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/runner"
	"truce/internal/count"
)

// timeline is the slider under the board that goes to any move played so far. It is linear in the
// board's radius, not in moves, or the first quarter of the growth would be a sixteenth of its length.
type timeline struct {
	content  *fyne.Container
	slider   *controls.Slider
	end      *widget.Label
	furthest int64
	dragging bool // the user holds the slider, so frames must not move it
}

const timelineStops = 2000

func newTimeline(t *Tab) *timeline {
	l := &timeline{end: &widget.Label{SizeName: theme.SizeNameCaptionText}}
	l.slider = t.page.Controls.Slider("Timeline", "Drag to any earlier move", 0, timelineStops, func(stop int) {
		share := float64(stop) / timelineStops
		l.dragging = true
		t.explainer.reset()
		t.board.fitLatest = true
		t.runner.GoTo(int64(math.Round(share * share * float64(l.furthest))))
	}, func() { l.dragging = false })
	l.content = container.NewBorder(nil, nil, &widget.Label{Text: "Timeline", SizeName: theme.SizeNameCaptionText}, controls.Sized(84, 0, l.end), l.slider)
	return l
}

func (l *timeline) show(f runner.SpiralFrame) {
	l.furthest = f.Latest.Moves()
	controls.ShowText(l.end, count.Short(float64(l.furthest))+" moves")
	if !l.dragging {
		l.slider.Set(int(math.Round(timelineStops * math.Sqrt(float64(f.Board.Moves())/float64(max(l.furthest, 1))))))
	}
}
