package armiestab

import (
	"context"
	"fmt"
	"io"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/armies/diagram"
	"truce/internal/count"
)

type exportFormat int

const (
	asPNG exportFormat = iota
	asSVG
)

// exportChoices is the state of the export dialog, which it keeps between uses.
type exportChoices struct {
	format          exportFormat
	width           string
	captions, lines bool
}

var defaultExport = exportChoices{format: asPNG, width: fmt.Sprint(diagram.DefaultSize), captions: true}

func (t *tab) askExport() {
	c, l, attackers := &t.exportChoices, t.layout(), t.square.ArmiesWithLines()
	d := &shell.ExportDialog{Title: "Export a picture", Name: t.editor.FileName("")}
	d.Plan = func() (shell.ExportPlan, error) {
		width, err := count.Parse(strings.TrimSuffix(c.width, "px"), diagram.MaxSize)
		if err != nil || diagram.CheckSize(width) != nil {
			return shell.ExportPlan{}, diagram.CheckSize(0)
		}
		settings, format := diagram.Export{Size: int(width), Plain: !c.captions}, c.format
		if c.lines {
			settings.AttackLines = attackers
		}
		plan := shell.ExportPlan{Extension: ".png", Summary: "Opening the picture in Truce brings back the exact layout."}
		if format == asSVG {
			plan = shell.ExportPlan{Extension: ".svg", Summary: "It stays sharp at any size, and its words stay text. Truce cannot open it again."}
		}
		plan.Write = func(ctx context.Context, w io.Writer, progress func(float64)) error {
			report, err := l.Measure(ctx)
			if err != nil {
				return err
			} else if format == asPNG {
				return settings.WritePNG(ctx, w, l, report, progress)
			}
			_, err = w.Write(settings.SVG(l, report))
			return err
		}
		return plan, nil
	}
	width, lines := d.Entry(&c.width), d.Check("The lines of attack that are shown now", &c.lines)
	format, captions := shell.Radio(d, &c.format, "PNG", "SVG"), d.Check("Title, score, legend and credit", &c.captions)
	t.page.Controls.Name("Format", format.Content)
	t.page.Controls.Name("Width", width)
	t.page.Controls.Name("Captions", captions)
	t.page.Controls.Name("Lines of attack", lines)
	if attackers == nil {
		lines.Disable()
	}
	d.Show(t.page.Shell, width,
		widget.NewFormItem("Format", format.Content),
		widget.NewFormItem("Width", container.NewHBox(controls.Sized(70, 0, width), widget.NewLabel("pixels"))),
		widget.NewFormItem("Add", container.NewVBox(captions, lines)),
	)
}
