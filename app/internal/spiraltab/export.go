package spiraltab

import (
	"context"
	"fmt"
	"image"
	"io"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/internal/count"
	"truce/internal/savefile"
	"truce/sim/board"
	"truce/sim/grid"
	"truce/sim/picture"
)

// The choices in the export dialog, in the order of their labels.
type (
	exportForm   int
	exportArea   int
	exportSizing int
)

const (
	asPNG exportForm = iota
	asGIF
	asFrames
)

const (
	wholeBoard exportArea = iota
	currentView
)

const (
	onePixelPerCell exportSizing = iota
	chosenSize
)

// exportChoices is the state of the export dialog, which it keeps between uses.
type exportChoices struct {
	form                        exportForm
	area                        exportArea
	sizing                      exportSizing
	frames, side, title         string
	titled, legend, axes, marks bool
}

var defaultExport = exportChoices{form: asPNG, frames: "60", sizing: chosenSize, side: "2048", marks: true}

// askExport exports the board as it is now, even if it plays on behind the dialog.
func (t *Tab) askExport() {
	if !t.board.camera.Ready() {
		return
	}
	c := &t.exportChoices
	scene := t.board.scene()
	view := t.board.camera.Region()
	c.title = scene.Scenario.Name
	c.area = currentView
	if t.board.camera.Following() {
		c.area = wholeBoard
	}
	d := &shell.ExportDialog{Title: "Export the board", Name: t.editor.FileName(""), Plan: func() (shell.ExportPlan, error) { return c.plan(scene, view) }}
	sizing := shell.Radio(d, &c.sizing, "One pixel per cell", "Longer side:")
	titled := d.Check("Title", &c.titled)
	side := d.Entry(&c.side, func() { sizing.Choose(chosenSize) })
	form := shell.Radio(d, &c.form, "PNG", "Growth as a GIF", "Growth as frames")
	form.OnChanged = func() {
		const stillSide, movingSide = "2048", "600"
		if c.form != asPNG && c.side == stillSide {
			side.SetText(movingSide)
		} else if c.form == asPNG && c.side == movingSide {
			side.SetText(stillSide)
		}
	}
	t.page.Controls.Name("As", form.Content)
	t.page.Controls.Name("Size", sizing.Content)
	d.Show(t.page.Shell, side,
		widget.NewFormItem("As", container.NewHBox(form.Content, controls.Sized(50, 0, d.Entry(&c.frames)), widget.NewLabel("frames"))),
		widget.NewFormItem("Picture of", shell.Radio(d, &c.area, "The whole board", "The view").Content),
		widget.NewFormItem("Size", container.NewHBox(sizing.Content, controls.Sized(70, 0, side), widget.NewLabel("pixels"))),
		widget.NewFormItem("Add", container.NewVBox(
			container.NewBorder(nil, nil, titled, nil, d.Entry(&c.title, func() { titled.SetChecked(true) })),
			d.Check("Legend with counts", &c.legend),
			d.Check("Axes", &c.axes),
			d.Check("Grid, numbers and last move, if cells are large enough", &c.marks),
		)),
	)
}

func (c *exportChoices) plan(scene picture.Scene, view *grid.Region) (shell.ExportPlan, error) {
	e := picture.Export{Legend: c.legend, Axes: c.axes}
	if c.area == currentView {
		e.View = view
	}
	if c.titled {
		e.Title = c.title
	}
	if c.marks {
		e.Density = 1
	}
	if c.sizing == chosenSize {
		var err error
		if e.Size, err = picture.ParseSide(c.side); err != nil {
			return shell.ExportPlan{}, err
		}
	}
	preview, err := e.Preview(scene, image.Pt(1, 1))
	size := preview.FileSize
	if c.form != asPNG && err == nil {
		return c.planGrowth(e, scene, size)
	}
	return shell.ExportPlan{
		Extension: ".png",
		Summary: fmt.Sprintf("The board at move %s, in %s × %s pixels. Opening the picture in Truce brings back its scenario, move and view.",
			count.Full(scene.Board.Moves()), count.Full(int64(size.X)), count.Full(int64(size.Y))),
		Write: func(ctx context.Context, w io.Writer, progress func(float64)) error {
			return e.WritePNG(ctx, w, scene, progress)
		},
	}, err
}

func (c *exportChoices) planGrowth(e picture.Export, scene picture.Scene, size image.Point) (shell.ExportPlan, error) {
	frames, _ := count.Parse(c.frames, picture.MaxFrames) // Check refuses the 0 that comes with an error
	g := picture.Animation{Export: e, Frames: int(frames)}
	plan := shell.ExportPlan{Summary: fmt.Sprintf("The growth up to move %s, in %s of %s × %s pixels.",
		count.Full(scene.Board.Moves()), count.Of(frames, "frame"), count.Full(int64(size.X)), count.Full(int64(size.Y)))}
	if c.form == asGIF {
		plan.Extension = ".gif"
		plan.Write = func(ctx context.Context, w io.Writer, progress func(float64)) error {
			return g.WriteGIF(ctx, w, scene, progress)
		}
	} else {
		plan.Summary += " They go into a new folder, as frame-0001.png and so on."
		plan.Fill = func(ctx context.Context, folder string, progress func(float64)) error {
			return g.WriteFrames(ctx, folder, scene, progress)
		}
	}
	return plan, g.Check(c.form == asGIF)
}

// askSaveRun saves the run as it is once the file has been chosen.
func (t *Tab) askSaveRun() {
	view := t.board.camera.OwnRegion()
	t.page.Files.AskWrite("Save the run, with its whole board", shell.Save, t.editor.FileName(""), shell.ExportPlan{
		Extension: savefile.Extension,
		Write: func(ctx context.Context, w io.Writer, progress func(float64)) error {
			run, scenario, moves := t.runner.Snapshot()
			if run == nil {
				return context.Canceled
			}
			return run.Save(ctx, w, board.Bookmark{Scenario: scenario, Moves: moves, View: view}, progress)
		},
	})
}
