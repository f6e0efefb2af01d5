package armiestab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/armies/edit"
	"truce/armies/exact"
)

const howToEdit = "Drag a vertex, an edge or a whole camp.\nDouble-click an edge to add a vertex, or open ground to add a camp.\nThe wheel zooms, and open ground pans."

// inspector shows the selection, and takes exact coordinates for it.
type inspector struct {
	tab     *tab
	content *fyne.Container
	title   *widget.Label
	help    *widget.Label
	form    *fyne.Container
	fields  [2]coordinateField
	army    *widget.Select

	addVertexButton, deleteButton *controls.Button
}

// coordinateField is the lowest line of one direction that the selection reaches.
type coordinateField struct {
	row       *fyne.Container
	label     *widget.Label
	entry     *controls.Entry
	direction exact.Direction
}

func newInspector(t *tab) *inspector {
	in := &inspector{tab: t, title: controls.Heading(""), help: controls.Paragraph(howToEdit), form: container.NewVBox()}
	in.title.Truncation = fyne.TextTruncateEllipsis
	addRow := func(label *widget.Label, control fyne.CanvasObject) *fyne.Container {
		row := container.NewBorder(nil, nil, controls.Sized(58, 0, label), nil, controls.Sized(1, 0, control))
		in.form.Add(row)
		return row
	}
	in.army = widget.NewSelect(nil, nil)
	t.page.Controls.Name("Camp's army", in.army)
	addRow(widget.NewLabel("Army"), in.army)
	for i := range in.fields {
		f := &in.fields[i]
		f.label, f.entry = widget.NewLabel(""), controls.NewEntry()
		f.entry.OnSubmitted = func(string) { in.submit() }
		t.page.Controls.Name("Coordinate", f.entry)
		f.row = addRow(f.label, f.entry)
	}
	in.addVertexButton = t.page.Controls.Button("Add vertex", nil, "Split the selected edge in half (Insert)", t.addVertex)
	in.deleteButton = t.page.Controls.Button("Delete", nil, "Delete the selected vertex, camp or army (Delete)", t.removeSelected)
	buttons := container.NewGridWithRows(1,
		t.page.Controls.Button("Add camp", nil, "Add a camp to the selected army, or else to the smallest (D)", t.addCamp), in.addVertexButton, in.deleteButton)
	in.content = container.NewVBox(in.title, controls.Sized(0, 90, container.NewStack(in.help, in.form)), buttons)
	return in
}

func (in *inspector) show() {
	l, h := in.tab.layout(), in.tab.selected
	in.addVertexButton.SetEnabled(h.Part >= edit.Edge)
	in.deleteButton.SetEnabled(h.Part != edit.Nothing)
	controls.SetVisible(in.help, h.Part < edit.Camp)
	controls.SetVisible(in.form, h.Part >= edit.Camp)
	if h.Part == edit.Nothing {
		controls.ShowText(in.title, "Nothing selected")
		return
	}
	controls.ShowText(in.title, l.Armies[h.Army].Name+"'s "+[...]string{edit.Army: "army", "camp", "edge", "vertex"}[h.Part])
	if h.Part == edit.Army {
		return
	}
	if names := l.Names(); !slices.Equal(names, in.army.Options) || in.army.Selected != names[h.Army] {
		in.army.Options, in.army.Selected, in.army.OnChanged = names, names[h.Army], in.armyPicked
		in.army.Refresh()
	}

	points, labels := h.Points(l), [2]string{"Left", "Bottom"}
	in.fields[0].direction, in.fields[1].direction = exact.Columns, exact.Rows
	if h.Part == edit.Vertex {
		labels = [2]string{"x", "y"}
	} else if line, ok := exact.LineThrough(points[0], points[1]); ok && h.Part == edit.Edge {
		in.fields[0].direction, labels = line.Direction, [2]string{coordinates[line.Direction]}
	}
	for i, f := range in.fields {
		controls.SetVisible(f.row, labels[i] != "")
		controls.ShowText(f.label, labels[i])
		if value := exact.FormatCoordinate(exact.Around(points)[f.direction].Low); value != f.entry.Text {
			f.entry.SetQuietly(value)
		}
	}
}

func (in *inspector) armyPicked(name string) {
	in.tab.page.Window.Canvas().Unfocus() // or it would keep the keys
	if army := slices.Index(in.tab.layout().Names(), name); army >= 0 {
		in.tab.moveCampToArmy(army)
	}
}

func (in *inspector) focus() {
	if in.tab.selected.Part >= edit.Camp {
		in.tab.page.Window.Canvas().Focus(in.fields[0].entry)
		in.fields[0].entry.SelectAll()
	}
}

// submit moves to both coordinates at once, since the way by one and then the other may be barred.
func (in *inspector) submit() {
	t := in.tab
	if t.selected.Part < edit.Camp {
		return
	}
	var by exact.Point
	for _, f := range in.fields {
		if !f.row.Visible() {
			continue
		}
		wanted, err := exact.Parse(f.entry.Text)
		if err != nil {
			t.showError(fmt.Errorf("the %s coordinate: %w", f.label.Text, err))
			return
		}
		now := exact.Around(t.selected.Points(t.layout()))[f.direction].Low
		by = by.Add(exact.Line{Direction: f.direction, At: wanted.Sub(now)}.Nearest(exact.Point{}))
	}
	t.page.Window.Canvas().Unfocus()
	t.moveSelected(by, "")
	in.show()
}
