package spiraltab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/shell"
	"truce/app/internal/widgets"
	"truce/internal/count"
	"truce/internal/picture"
	"truce/internal/safefile"
	"truce/internal/spiral"
)

const (
	wholeBoard, theView    = "The whole board", "The view"
	chosenSize, pixelACell = "Longer side:", "One pixel per cell"
)

// exportChoices is the state of the export dialog, which it keeps between uses.
type exportChoices struct {
	area, sizing, side         string
	title, legend, axes, marks bool
}

var defaultExport = exportChoices{sizing: chosenSize, side: "2048", marks: true}

// exportDialog exports the board as it was when the dialog opened.
type exportDialog struct {
	tab     *Tab
	choices *exportChoices
	scene   picture.Scene
	view    *spiral.Region
	title   *widgets.Entry
	summary *widget.Label
	confirm *widget.Button
}

func (t *Tab) askExport() {
	if !t.board.ready() {
		return
	}
	d := &exportDialog{tab: t, choices: &t.exporting, scene: t.board.scene(), view: t.board.region(), title: widgets.NewEntry()}
	if d.choices.area = theView; t.board.following {
		d.choices.area = wholeBoard
	}
	d.summary = &widget.Label{Wrapping: fyne.TextWrapWord}
	d.confirm = &widget.Button{Text: "Export…", Importance: widget.HighImportance}
	d.title.Text = d.scene.Scenario.Name
	side := widgets.NewEntry()
	side.Text = d.choices.side
	sizing := d.radio(&d.choices.sizing, pixelACell, chosenSize)
	side.OnChanged = func(typed string) {
		d.choices.side = typed
		sizing.SetSelected(chosenSize)
		d.summarize()
	}
	titled := d.check("Title", &d.choices.title)
	d.title.OnChanged = func(string) { titled.SetChecked(true) }
	form := widget.NewForm(
		widget.NewFormItem("Picture of", d.radio(&d.choices.area, wholeBoard, theView)),
		widget.NewFormItem("Size", container.NewHBox(sizing, widgets.Sized(70, 0, side), widget.NewLabel("pixels"))),
		widget.NewFormItem("Add", container.NewVBox(
			container.NewBorder(nil, nil, titled, nil, d.title),
			d.check("Legend with counts", &d.choices.legend),
			d.check("Axes", &d.choices.axes),
			d.check("Grid, numbers and last move, if cells are large enough", &d.choices.marks),
		)),
	)
	box := dialog.NewCustomWithoutButtons("Export a PNG", container.NewVBox(form, widgets.Sized(0, 48, d.summary)), t.shell.Window)
	box.SetButtons([]fyne.CanvasObject{widget.NewButton("Cancel", box.Hide), d.confirm})
	d.confirm.OnTapped = func() {
		if settings, err := d.settings(); err == nil {
			widgets.Dismiss(t.shell.Window.Canvas())
			chooser := widgets.FileChooser{Title: "Export a PNG", Verb: "Export", Extensions: []string{".png"}, SaveAs: t.fileName(".png")}
			t.choose(chooser, func(path string) { export(t.shell, path, settings, d.scene) })
		}
	}
	side.OnSubmitted = func(string) { d.confirm.OnTapped() }
	d.title.OnSubmitted = side.OnSubmitted
	d.summarize()
	box.Show()
	t.shell.Window.Canvas().Focus(side)
	side.SelectAll()
}

func (d *exportDialog) radio(choice *string, options ...string) *widget.RadioGroup {
	return &widget.RadioGroup{Options: options, Selected: *choice, Horizontal: true, Required: true, OnChanged: func(picked string) {
		*choice = picked
		d.summarize()
	}}
}

func (d *exportDialog) check(label string, choice *bool) *widget.Check {
	return &widget.Check{Text: label, Checked: *choice, OnChanged: func(on bool) { *choice = on }}
}

func (d *exportDialog) settings() (picture.Export, error) {
	c := d.choices
	e := picture.Export{Legend: c.legend, Axes: c.axes}
	if c.area == theView {
		e.View = d.view
	}
	if c.title {
		e.Title = d.title.Text
	}
	if c.marks {
		e.Density = 1
	}
	if c.sizing == chosenSize {
		side, err := count.Parse(strings.TrimSuffix(c.side, "px"), picture.MaxSide)
		if err != nil || side == 0 {
			return e, fmt.Errorf("the size must be a whole number from 1 to %s", count.Full(picture.MaxSide))
		}
		e.Size = int(side)
	}
	_, err := e.BoardSize(d.scene.Board)
	return e, err
}

func (d *exportDialog) summarize() {
	settings, err := d.settings()
	if err != nil {
		widgets.ShowNote(d.summary, widgets.Sentence(err), widget.DangerImportance)
		d.confirm.Disable()
		return
	}
	size, _ := settings.BoardSize(d.scene.Board)
	widgets.ShowNote(d.summary, fmt.Sprintf("The board at move %s, in %s × %s pixels. Opening the picture in Truce brings back its scenario, move and view.",
		count.Full(d.scene.Board.Moves()), count.Full(int64(size.X)), count.Full(int64(size.Y))), widget.MediumImportance)
	d.confirm.Enable()
}

// export writes the picture in the background, with its progress in the status bar.
func export(sh *shell.Shell, path string, settings picture.Export, scene picture.Scene) {
	var cancel func()
	task := sh.Status.StartTask(func() { cancel() })
	task.Show("Exporting", 0)
	shown := time.Now()
	progress := func(done float64) {
		if time.Since(shown) > time.Second/10 {
			shown = time.Now()
			sh.Post(func() { task.Show("Exporting", done) })
		}
	}
	cancel = sh.Background(func(ctx context.Context) error {
		return safefile.Write(path, func(w io.Writer) error { return settings.WritePNG(ctx, w, scene, progress) })
	}, func(err error) {
		task.End()
		switch {
		case errors.Is(err, context.Canceled):
			sh.Status.SetNotice("Export canceled")
		case err != nil:
			sh.Tell("The picture was not exported", widgets.Sentence(err))
		default:
			sh.Status.SetNotice("Exported " + path)
		}
	})
}
