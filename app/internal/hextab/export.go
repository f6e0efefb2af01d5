package hextab

import (
	"context"
	"errors"
	"fmt"
	"io"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/internal/count"
	"truce/sim/grid"
	"truce/sim/hex/savanna"
	"truce/sim/picture"
)

// The choices in the export dialogs, in the order of their labels.
type (
	exportSubject int
	exportSizing  int
)

const (
	theWhole exportSubject = iota
	theView
	thePopulations
)

const (
	pixelACell exportSizing = iota
	chosenSize
)

var subjectLabels = []string{"A picture of all", "A picture of the view", "Populations as CSV"}

// exportChoices is the state of an export dialog, which it keeps between uses.
type exportChoices struct {
	what   exportSubject
	sizing exportSizing
	side   string
}

var defaultExport = exportChoices{theWhole, chosenSize, "2048"}

// frame returns the region to export, nil for all, and the picture's longer side, 0 for a pixel per cell.
func (c *exportChoices) frame(view *grid.Region) (*grid.Region, int, error) {
	if c.what != theView {
		view = nil
	}
	if c.sizing == pixelACell && view != nil {
		return nil, 0, errors.New("one pixel per cell is only for the whole world")
	} else if c.sizing == pixelACell {
		return nil, 0, nil
	}
	side, err := picture.ParseSide(c.side)
	return view, side, err
}

func (w *savannaMode) askExport() {
	if !w.view.camera.Ready() {
		return
	}
	w.runner.Pause() // so that what is exported is what was in view
	c, view := &w.exporting, w.view.camera.Region()
	d := &shell.ExportDialog{Title: "Export", Name: w.editor.FileName(""), Plan: func() (shell.ExportPlan, error) { return w.planExport(view) }}
	sizing := shell.Radio(d, &c.sizing, "One pixel per cell", "Longer side:")
	side := d.Entry(&c.side, func() { sizing.Choose(chosenSize) })
	what := shell.Radio(d, &c.what, subjectLabels...)
	w.page.Controls.Name("What", what.Content)
	w.page.Controls.Name("Size", sizing.Content)
	w.page.Controls.Name("Longer side", side)
	d.Show(w.page.Shell, side,
		widget.NewFormItem("What", what.Content),
		widget.NewFormItem("Size", container.NewHBox(sizing.Content, controls.Sized(70, 0, side), widget.NewLabel("pixels"))))
}

func (w *savannaMode) planExport(view *grid.Region) (shell.ExportPlan, error) {
	if history := w.frame.History; w.exporting.what == thePopulations {
		return shell.ExportPlan{
			Extension: ".csv",
			Summary:   fmt.Sprintf("The census and the ledger, a line for each of the last %s.", count.Of(int64(len(history)), "tick")),
			Write:     func(_ context.Context, to io.Writer, _ func(float64)) error { return savanna.WriteCSV(to, history) },
		}, nil
	}
	view, side, err := w.exporting.frame(view)
	scene := w.view.scene()
	scene.Density = 1
	return shell.ExportPlan{
		Extension: ".png",
		Summary:   "Opening the picture in Truce runs its seed and rules again, to the same tick if it was never edited on the way. To keep the world itself, save it.",
		Write: func(ctx context.Context, to io.Writer, progress func(float64)) error {
			scene.Savanna = w.cloneState()
			return scene.Export(view, side).WritePNG(ctx, to, progress)
		},
	}, err
}
