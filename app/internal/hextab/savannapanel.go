package hextab

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/runner"
	"truce/app/internal/shell"
	"truce/internal/count"
	"truce/internal/figure"
	"truce/sim/hex/hexpicture"
	"truce/sim/hex/savanna"
	"truce/widgets"
)

// savannaPanel is the savanna's tools, its populations and its rules.
type savannaPanel struct {
	content                      fyne.CanvasObject
	brushes, overlays, schedules *shell.Choices
	plot                         *widgets.Plot
	ledger                       *widget.Label
	sliders                      []*controls.LabeledSlider
}

var (
	overlays  = []hexpicture.Overlay{hexpicture.Grass, hexpicture.Coloring, hexpicture.ZebraScent, hexpicture.LionScent}
	schedules = []savanna.Schedule{savanna.Colored, savanna.Racy}
)

func newSavannaPanel(w *savannaMode) *savannaPanel {
	s, page := &savannaPanel{plot: widgets.NewPlot("The populations will be plotted here"), ledger: controls.Caption("")}, w.page
	s.brushes = page.Controls.Choices(func(i int) { w.view.brush = brush(i); s.brushes.Show(i); w.view.camera.Repaint() }, brushOptions...)
	s.overlays = page.Controls.Choices(func(i int) { w.view.setOverlay(overlays[i]); s.overlays.Show(i) },
		shell.Option{Label: "Grass", Hint: "Tall grass is green, and grazed land brown", Key: fyne.Key6},
		shell.Option{Label: "Colors", Hint: "The seven colors, with the next to fire bright", Key: fyne.Key7},
		shell.Option{Label: "Zebra scent", Hint: "What lions follow, and what keeps a herd together", Key: fyne.Key8},
		shell.Option{Label: "Lion scent", Hint: "What zebras flee", Key: fyne.Key9})
	s.schedules = page.Controls.Choices(func(i int) { w.change("", func(r *savanna.Config) { r.Schedule = schedules[i] }) },
		shell.Option{Label: "One color at a time", Hint: "Seven phases, in which no two animals can meet", Key: fyne.KeyC},
		shell.Option{Label: "All at once (racy)", Hint: "Animals that step onto one cell overwrite each other; pink marks where", Key: fyne.KeyA})
	s.brushes.Show(0)
	s.overlays.Show(0)
	row := func(name string, c *shell.Choices) fyne.CanvasObject {
		c.Content.Layout = controls.SpreadLayout{}
		return container.NewBorder(nil, nil, controls.Sized(48, 0, controls.Heading(name)), nil, c.Content)
	}
	reset := page.Controls.Button("Defaults", nil, "Set all rules back", w.resetRules)
	s.content = container.NewBorder(container.NewVBox(
		row("Drag", s.brushes), row("Show", s.overlays), row("Fire", s.schedules),
		controls.Sized(0, 132, s.plot), s.ledger,
		container.NewBorder(nil, nil, controls.Heading("Rules"), reset, controls.Caption("They take effect at once.")),
	), nil, nil, nil, container.NewVScroll(s.buildSliders(w)))
	return s
}

func (s *savannaPanel) buildSliders(w *savannaMode) fyne.CanvasObject {
	for rule := range savanna.Rule(len(savanna.Rules{})) {
		info := rule.Info()
		name := strings.ToUpper(info.Key[:1]) + strings.ReplaceAll(info.Key[1:], "_", " ")
		s.sliders = append(s.sliders, w.page.Controls.LabeledSlider(name, info.Meaning, int(info.Least), int(info.Most), func(value int) {
			w.change(info.Key, func(r *savanna.Config) { r.Rules[rule] = int32(value) })
		}, w.editor.EndGesture))
	}
	grid := container.NewGridWithColumns(3)
	for _, d := range slices.Concat(s.sliders[savanna.ZebraHunger:], s.sliders[:savanna.ZebraHunger]) { // so that each species fills two rows
		grid.Add(d.Content)
	}
	return container.NewVBox(grid)
}

func (s *savannaPanel) showConfig(r savanna.Config) {
	s.schedules.Show(slices.Index(schedules, r.Schedule))
	for rule, d := range s.sliders {
		d.Set(int(r.Rules[rule]))
	}
}

func (s *savannaPanel) showCounts(f runner.SavannaFrame) {
	b, short := f.Record, func(n int64) string { return count.Short(float64(n)) }
	tone := widget.MediumImportance
	if b.Lost() != 0 {
		tone = widget.DangerImportance
	}
	controls.ShowNote(s.ledger, fmt.Sprintf("Born %s  ·  eaten %s  ·  starved %s  ·  vanished %s",
		short(b.ZebrasBorn+b.LionsBorn), short(b.ZebrasEaten), short(b.ZebrasStarved+b.LionsStarved), count.Full(b.Lost())), tone)
	s.plot.Set(chartOf(f.History, b))
}

// chartOf plots the latest ticks. Grass is far more than the animals, so it has its own scale.
func chartOf(history []savanna.Record, now savanna.Record) figure.Chart {
	const ticks, points, grassShare = 1200, 150, 30
	history = history[max(len(history)-ticks, 0):]
	lines := []figure.Line{
		{Color: hexpicture.GrassColor(), Name: fmt.Sprintf("Grass ÷ %d", grassShare)},
		{Color: color.RGBA{0x88, 0x88, 0x88, 0xff}, Name: "Zebras " + count.Full(now.Zebra)},
		{Color: hexpicture.LionColor(), Name: "Lions " + count.Full(now.Lion)},
	}
	top, first := 1.0, now.Tick
	add := func(r savanna.Record) {
		for i, n := range []float64{float64(r.Grass) / grassShare, float64(r.Zebra), float64(r.Lion)} {
			lines[i].Points, top, first = append(lines[i].Points, figure.Pt(float64(r.Tick), n)), max(top, n), min(first, r.Tick)
		}
	}
	for _, r := range history {
		if r.Tick%int64(len(history)/points+1) == 0 { // the same ticks in every frame, or the lines would shimmer
			add(r)
		}
	}
	add(now)
	return figure.Chart{
		Lines: lines, Left: float64(first), Right: float64(max(now.Tick, first+100)), Top: 1.05 * top,
		XLabel: func(tick float64) string { return "tick " + count.Full(int64(tick)) }, YLabel: count.Short,
	}
}
