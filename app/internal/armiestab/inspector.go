package armiestab

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/armies/edit"
	"truce/armies/exact"
)

// inspector shows the selected vertex, edge, cut or camp, and takes exact coordinates for it. It is
// hidden while there is none.
type inspector struct {
	tab       *tab
	content   *fyne.Container
	title     *widget.Label
	campTools *fyne.Container
	army      *widget.Select
	fields    [2]coordinateField
}

// coordinateField is the lowest line of one direction that the selection reaches.
type coordinateField struct {
	row       *fyne.Container
	label     *widget.Label
	entry     *controls.Entry
	direction exact.Direction
	shown     string // the text that stands for the present value, which it may round
}

func newInspector(t *tab) *inspector {
	in, maker := &inspector{tab: t, title: controls.Heading("")}, t.page.Controls
	in.title.Truncation = fyne.TextTruncateEllipsis
	in.army = widget.NewSelect(nil, nil)
	maker.Name("Camp's army", in.army)
	in.campTools = container.NewHBox(
		controls.Sized(110, 0, in.army),
		maker.Button("", theme.ContentCopyIcon(), "Duplicate the camp (Ctrl-D)", t.duplicate).Flat(),
		maker.Button("", theme.DeleteIcon(), "Delete the vertex or the camp (Delete)", t.removeSelected).Flat(),
	)
	fields := container.NewGridWithColumns(len(in.fields))
	for i := range in.fields {
		f := &in.fields[i]
		f.label, f.entry = widget.NewLabel(""), controls.NewEntry()
		f.entry.OnSubmitted = func(string) { in.submit() }
		maker.Name("Coordinate", f.entry)
		f.row = container.NewBorder(nil, nil, f.label, nil, controls.Sized(1, 0, f.entry))
		fields.Add(f.row)
	}
	in.content = container.NewVBox(widget.NewSeparator(), container.NewBorder(nil, nil, nil, in.campTools, in.title), fields)
	in.content.Hide()
	return in
}

func (in *inspector) show() {
	l, h := in.tab.layout(), in.tab.selected
	in.tab.sidebar.showPanel(in.content, h.Part >= edit.Camp)
	if h.Part < edit.Camp {
		return
	}
	title := "Cut"
	if h.Part != edit.Cut {
		title = l.Armies[h.Army].Name + "'s " + [...]string{edit.Camp: "camp", edit.Edge: "edge", edit.Vertex: "vertex"}[h.Part]
	}
	controls.ShowText(in.title, title)
	controls.SetVisible(in.campTools, h.Part != edit.Cut)
	if names := l.Names(); !slices.Equal(names, in.army.Options) || in.army.Selected != names[h.Army] {
		in.army.Options, in.army.Selected, in.army.OnChanged = names, names[h.Army], in.armyPicked
		in.army.Refresh()
	}

	labels := [2]string{"Left", "Bottom"}
	in.fields[0].direction, in.fields[1].direction = exact.Columns, exact.Rows
	if line, isStraight := h.Line(l); isStraight {
		in.fields[0].direction, labels = line.Direction, [2]string{line.Direction.Coordinate() + " ="}
	} else if h.Part == edit.Vertex {
		labels = [2]string{"x =", "y ="}
	}
	for i := range in.fields {
		in.fields[i].show(labels[i], in.value(&in.fields[i]))
	}
}

func (in *inspector) value(f *coordinateField) exact.Number {
	return f.direction.Span(in.tab.selected.Points(in.tab.layout())).Low
}

// show hides the field if it has no label.
func (f *coordinateField) show(label string, value exact.Number) {
	const places = 14
	controls.SetVisible(f.row, label != "")
	if label != f.label.Text {
		f.label.SetText(label)
		f.row.Refresh()
	}
	f.shown, _ = exact.FormatPosition(value, places)
	if f.shown != f.entry.Text {
		f.entry.SetQuietly(f.shown)
	}
}

func (in *inspector) armyPicked(name string) {
	in.tab.page.Controls.ReleaseKeyboard()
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
	for i := range in.fields {
		f := &in.fields[i]
		if !f.row.Visible() || f.entry.Text == f.shown {
			continue
		}
		wanted, err := exact.Parse(f.entry.Text)
		if err == nil && exact.TooLong(wanted) {
			err = errors.New("that number has too many digits")
		}
		if err != nil {
			t.page.Tooltips.ShowError(f.entry, err)
			return
		}
		by = by.Add(exact.Line{Direction: f.direction, At: wanted.Sub(in.value(f))}.Nearest(exact.Point{}))
	}
	t.page.Controls.ReleaseKeyboard()
	t.moveSelected(by, "")
}
