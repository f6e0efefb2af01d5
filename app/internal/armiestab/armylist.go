package armiestab

import (
	"fmt"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"truce/app/internal/controls"
	"truce/armies"
	"truce/armies/edit"
	"truce/armies/exact"
	"truce/internal/palette"
	"truce/internal/text"
	"truce/widgets"
)

// armyList has a row for each army, with its area as a figure and a bar.
type armyList struct {
	*controls.PlayerList[*armyRow]
	tab         *tab
	header      *fyne.Container
	addButton   *controls.Button
	measurement *measurement // the newest, which may be a step behind the rows

	// The gauges show each area's change from before, for as long as the layout is after.
	before *measurement
	after  armies.Layout
}

type armyRow struct {
	content *fyne.Container
	tag     controls.NameTag
	gauge   *controls.Gauge
	remove  *controls.Button
}

func (r *armyRow) Content() fyne.CanvasObject { return r.content }

func newArmyList(t *tab) *armyList {
	l := &armyList{tab: t}
	l.addButton = t.page.Controls.Button("Add army", theme.ContentAddIcon(), "Add an army with one camp (A)", t.addArmy)
	l.header = container.NewBorder(nil, nil, controls.Heading("Safe areas"), l.addButton, controls.Caption("The tick is the best known."))
	l.PlayerList = controls.NewPlayerList(t.page.Window.Canvas(), l.newRow, layout.NewCustomPaddedVBoxLayout(1), layout.NewSpacer(), 0)
	return l
}

func (l *armyList) newRow(i int) *armyRow {
	t, army := l.tab, edit.Handle{Part: edit.Army, Army: i}
	r := &armyRow{gauge: controls.NewGauge(func() { t.selectPart(army) })}
	r.tag = controls.NewNameTag(t.page.Window.Canvas(), func() {
		t.page.Dialogs.AskColor(r.tag.Badge, palette.ArmyColors, t.layout().Armies[i].Color, func(c color.RGBA) { t.setArmyColor(i, c) })
	}, func(name string) {
		renamed := t.layout().Clone()
		renamed.Armies[i].Name = name
		err := text.CheckName("army", renamed.Names(), i)
		if err == nil {
			err = renamed.Validate() // a later army may have the name
		}
		t.page.Tooltips.ShowError(r.tag.Field, err)
		if err == nil {
			t.change(renamed, t.selected, fmt.Sprint("name ", i))
		}
	}, t.editor.EndGesture)
	t.page.Controls.Name("Army area", r.gauge)
	t.page.Controls.Name("Army color", r.tag.Badge)
	t.page.Controls.Name("Army name", r.tag.Field)
	r.remove = t.page.Controls.Button("", theme.CancelIcon(), "Remove this army", func() { t.remove(army) }).Flat()
	r.content = container.NewBorder(nil, nil, container.NewHBox(r.tag.Badge, controls.Sized(76, 0, r.tag.Field)), controls.Sized(22, 0, r.remove), r.gauge)
	return r
}

func (l *armyList) show(shown armies.Layout) {
	l.SetLength(len(shown.Armies))
	for i, initial := range text.Initials(shown.Names()) {
		r, army := l.Rows[i], shown.Armies[i]
		r.tag.SetBadge(widgets.PlayerBadge{Name: army.Name, Initial: initial, Color: army.Color})
		r.remove.SetEnabled(len(l.Rows) > armies.MinArmies)
	}
	l.addButton.SetEnabled(len(l.Rows) < armies.MaxArmies)
}

// measurementOf returns the newest measurement if it is of a layout, and otherwise nil.
func (l *armyList) measurementOf(layout armies.Layout) *measurement {
	if l.measurement != nil && edit.SameCamps(l.measurement.layout, layout) {
		return l.measurement
	}
	return nil
}

// compare has the gauges show how an edit changes each area. A drag calls it again at each step.
func (l *armyList) compare(before, after armies.Layout) {
	if l.before == nil || !edit.SameCamps(l.before.layout, before) {
		l.before = l.measurementOf(before)
	}
	l.after = after
}

func (l *armyList) layoutChanged(now armies.Layout) {
	if !edit.SameCamps(now, l.after) {
		l.before = nil
	}
}

// changePlaces is the decimal places of a change of area.
const changePlaces = 7

// changes returns each army's gain in safe area, or 0 where that is too small to write.
func (l *armyList) changes() []float64 {
	now := l.measurement
	changes := make([]float64, len(now.Armies))
	for i := 0; l.before != nil && i < min(len(l.before.Armies), len(changes)); i++ {
		if change := now.Armies[i].SafeArea.Float() - l.before.Armies[i].SafeArea.Float(); math.Abs(change) >= math.Pow10(-changePlaces) {
			changes[i] = change
		}
	}
	return changes
}

func (l *armyList) showGauges() {
	readings := make([]controls.Reading, len(l.Rows))
	if m := l.measurement; m != nil && len(m.Armies) == len(l.Rows) {
		changes := l.changes()
		readings = m.readings(changes)
		l.tab.square.SetAreaChanges(changes)
	}
	for i, r := range l.Rows {
		readings[i].Chosen = l.tab.selected.InArmy(i)
		r.gauge.Set(readings[i])
	}
}

func (m *measurement) readings(changes []float64) []controls.Reading {
	best, _ := armies.BestKnown(len(m.Armies))
	// The scale stays put during a drag, unless an army outgrows it.
	full := max(1.4*best.Float(), 0.7/float64(len(m.Armies)*len(m.Armies)))
	for _, s := range m.Armies {
		full = max(full, s.Area.Float())
	}
	readings := make([]controls.Reading, len(m.Armies))
	for i, s := range m.Armies {
		r := controls.Reading{
			Figure: exact.FormatShort(s.SafeArea), Color: m.layout.Armies[i].Color,
			Solid: s.SafeArea.Float() / full, Faint: s.Area.Float() / full, Mark: best.Float() / full,
		}
		if !exact.Equal(s.Area, s.SafeArea) {
			r.Figure = exact.FormatArea(s.SafeArea, 5) + " of " + exact.FormatArea(s.Area, 5)
		}
		switch change := changes[i]; {
		case change > 0:
			r.Remark, r.RemarkColor = fmt.Sprintf("+%.*f", changePlaces, change), theme.ColorNameSuccess
		case change < 0:
			r.Remark, r.RemarkColor = fmt.Sprintf("−%.*f", changePlaces, -change), theme.ColorNameError
		case exact.FormatDecimal(s.SafeArea) == exact.FormatDecimal(m.Score): // a record's armies differ only by rounding
			r.Remark = "smallest"
		}
		readings[i] = r
	}
	return readings
}
