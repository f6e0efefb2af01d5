package hextab

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/runner"
	"truce/app/internal/shell"
	"truce/app/internal/viewer"
	"truce/internal/count"
	"truce/internal/savefile"
	"truce/sim"
	"truce/sim/hex/savanna"
)

func (w *savannaMode) buildMain() {
	w.playback = viewer.PlaybackBar{
		Speeds: []float64{1, 2, 5, 10, 20, 30, 60, 120, 250, 500, runner.Unlimited}, SpeedIndex: 5, Preference: "hex_speed",
		SetSpeed: w.runner.SetSpeed, Toggle: w.runner.Toggle,
		Rewind:  viewer.Action{Label: "Back to the Start", Run: func() { w.goTo(0) }},
		Step:    viewer.Action{Label: "Step One Phase", Run: w.runner.StepPhase},
		BigStep: viewer.Action{Label: "Step One Tick", Run: w.runner.StepTick},
		Unit:    "Tick", Example: "5000", Limit: savanna.MaxTicks, GoTo: w.goTo,
	}
	w.toolbar = w.playback.Build(w.page,
		w.page.Controls.Button("New…", nil, "Start a world of another size or seed", w.askNew),
		w.page.Controls.Button("Export", nil, "Export a PNG picture, or the populations as CSV", w.askExport),
	)
	w.view.camera.Content.Objects = slices.Insert(w.view.camera.Content.Objects, 1, fyne.CanvasObject(w.view.legend.content)) // under the hover card
	w.main = container.NewBorder(w.toolbar, w.populations.largePlot.box, nil, nil, w.view.camera.Content)
}

func (w *savannaMode) menus() shell.Menus {
	separator, legend := []shell.Command{{}}, w.view.legend.content
	return shell.Menus{
		File: slices.Concat([]shell.Command{
			{Label: "New World…", Key: fyne.KeyN, Modifier: control, Run: w.askNew},
			{Label: "Empty World", Run: w.empty},
			{Label: "Random Seed", Key: fyne.KeyN, Run: w.reseed},
		}, w.page.Files.OpenCommands(), []shell.Command{
			{},
			{Label: "Save World…", Key: fyne.KeyS, Modifier: control, Run: func() { w.askSave(func() {}) }},
			{Label: "Export PNG or CSV…", Key: fyne.KeyE, Modifier: control, Run: w.askExport},
		}),
		Edit: slices.Concat(w.editor.UndoCommands(), []shell.Command{w.page.Files.PasteCommand(), {}}, w.panel.brushes.Commands("Drag: "), []shell.Command{
			{Label: "Larger Brush", Key: ".", Run: func() { w.panel.brushSize.SetValue(w.panel.brushSize.Value + 5) }},
			{Label: "Smaller Brush", Key: ",", Run: func() { w.panel.brushSize.SetValue(w.panel.brushSize.Value - 5) }},
			{},
		}, w.panel.schedules.Commands("Fire: "), []shell.Command{
			{Label: "Order of the Colors", Submenu: func() []shell.Command { return w.panel.order.Commands("") }},
			{Label: "Number of Colors", Submenu: func() []shell.Command { return w.panel.colors.Commands("") }},
			{Label: "Default Rules", Run: w.resetRules},
		}),
		View: w.view.camera.Commands(slices.Concat(separator, w.panel.overlays.Commands("Show: "), []shell.Command{
			{Label: "Legend", Key: fyne.KeyK, Run: func() { controls.SetVisible(legend, !legend.Visible()) }, Checked: legend.Visible},
			{Label: "Large Plot", Key: fyne.KeyP, Run: w.populations.toggleEnlarged, Checked: w.populations.enlarged},
		})...),
		Run:        w.playback.Commands(),
		GuideTitle: "The savanna", Guide: savannaGuide,
	}
}

func (w *savannaMode) resetRules() {
	w.change("", func(r *savanna.Config) { r.Rules = savanna.DefaultRules() })
}

func (w *savannaMode) reseed() {
	config := w.editor.Now().Config
	config.Seed = rand.Uint64N(1_000_000)
	w.startFromSeed(config, w.runner.Run)
}

func (w *savannaMode) askNew() {
	config := w.editor.Now().Config
	width, height, seed := controls.NewEntry(), controls.NewEntry(), controls.NewEntry()
	width.Text, height.Text, seed.Text = fmt.Sprint(config.Width), fmt.Sprint(config.Height), fmt.Sprint(config.Seed)
	w.page.Controls.Name("Columns", width)
	w.page.Controls.Name("Rows", height)
	w.page.Controls.Name("Seed", seed)
	w.page.Dialogs.AskTexts("A new world", func() error {
		columns, badWidth := count.Parse(width.Text, sim.MaxMoves)
		rows, badHeight := count.Parse(height.Text, sim.MaxMoves)
		number, badSeed := savanna.ParseSeed(seed.Text)
		config.Width, config.Height, config.Seed = int(columns), int(rows), number
		badSize := config.Check(savanna.Rows, int64(w.page.Backends.Memory))
		err := cmp.Or(controls.AtField(width, badWidth), controls.AtField(height, badHeight), controls.AtField(seed, badSeed), badSize)
		if err != nil {
			return err
		}
		w.page.Tasks.Post(func() { // once this dialog has gone
			w.startFromSeed(config, func() {
				w.view.camera.ShowRegion(nil)
				w.runner.Run()
			})
		})
		return nil
	}, widget.NewFormItem("Columns", width), widget.NewFormItem("Rows", height), widget.NewFormItem("Seed", seed))
}

func (w *savannaMode) askSave(saved func()) {
	if view, now := w.view.camera.OwnRegion(), w.editor.Now(); w.view.camera.Ready() {
		w.page.Files.AskWrite("Save the world", shell.Save, w.editor.FileName(""), shell.ExportPlan{
			Extension: savefile.Extension,
			Write:     func(ctx context.Context, to io.Writer, _ func(float64)) error { return w.write(ctx, to, view) },
			Written: func() {
				if now.unsaved != nil {
					*now.unsaved = false
				}
				w.versionChanged()
				saved()
			},
		})
	}
}
