package spiraltab

import (
	"context"
	"fmt"
	"io"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/shell"
	"truce/app/internal/widgets"
	"truce/internal/count"
	"truce/internal/picture"
	"truce/internal/spiral"
)

const (
	wholeBoard, theView    = "The whole board", "The view"
	chosenSize, pixelACell = "Longer side:", "One pixel per cell"
)

// exportChoices is the state of the export dialog, which it keeps between uses.
type exportChoices struct {
	area, sizing, side, title   string
	titled, legend, axes, marks bool
}

var defaultExport = exportChoices{sizing: chosenSize, side: "2048", marks: true}

// askExport exports the board as it is now, even if it plays on behind the dialog.
func (t *Tab) askExport() {
	if !t.board.camera.Ready() {
		return
	}
	c, scene, view := &t.exporting, t.board.scene(), t.board.camera.Region()
	if c.area, c.title = theView, scene.Scenario.Name; t.board.camera.Following() {
		c.area = wholeBoard
	}
	d := &shell.ExportDialog{Title: "Export a PNG", Name: t.desk.FileName(""), Plan: func() (shell.ExportPlan, error) { return c.plan(scene, view) }}
	sizing, titled := d.Radio(&c.sizing, pixelACell, chosenSize), d.Check("Title", &c.titled)
	side := d.Entry(&c.side, func() { sizing.SetSelected(chosenSize) })
	d.Show(t.shell.Shell, side,
		widget.NewFormItem("Picture of", d.Radio(&c.area, wholeBoard, theView)),
		widget.NewFormItem("Size", container.NewHBox(sizing, widgets.Sized(70, 0, side), widget.NewLabel("pixels"))),
		widget.NewFormItem("Add", container.NewVBox(
			container.NewBorder(nil, nil, titled, nil, d.Entry(&c.title, func() { titled.SetChecked(true) })),
			d.Check("Legend with counts", &c.legend),
			d.Check("Axes", &c.axes),
			d.Check("Grid, numbers and last move, if cells are large enough", &c.marks),
		)),
	)
}

func (c *exportChoices) plan(scene picture.Scene, view *spiral.Region) (shell.ExportPlan, error) {
	e := picture.Export{Legend: c.legend, Axes: c.axes}
	if c.area == theView {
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
	size, err := e.BoardSize(scene.Board)
	return shell.ExportPlan{
		Extension: ".png",
		Summary: fmt.Sprintf("The board at move %s, in %s × %s pixels. Opening the picture in Truce brings back its scenario, move and view.",
			count.Full(scene.Board.Moves()), count.Full(int64(size.X)), count.Full(int64(size.Y))),
		Write: func(ctx context.Context, w io.Writer, progress func(float64)) error {
			return e.WritePNG(ctx, w, scene, progress)
		},
	}, err
}
