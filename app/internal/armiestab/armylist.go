package armiestab

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/widgets"
	"truce/armies"
	"truce/internal/describe"
	"truce/internal/exact"
	"truce/internal/palette"
	"truce/internal/presets"
	"truce/internal/reshape"
	"truce/internal/text"
)

// armyList has a row for each army, with its area as a figure and a bar.
type armyList struct {
	tab       *Tab
	header    *fyne.Container
	adder     *widgets.Button
	scroll    *container.Scroll
	box       *fyne.Container
	rows      []*armyRow
	survey    *survey // the newest, which may be a step behind the rows
	onResized func()
}

type armyRow struct {
	content *fyne.Container
	badge   *widgets.Badge
	name    *widgets.Entry
	gauge   *widgets.Gauge
	remove  *widgets.Button
}

func newArmyList(t *Tab) *armyList {
	l := &armyList{tab: t, box: container.New(layout.NewCustomPaddedVBoxLayout(1))}
	l.adder = t.shell.Button("Add army", theme.ContentAddIcon(), "Add an army with one camp (A)", t.addArmy)
	l.header = container.NewBorder(nil, nil, widgets.Heading("Safe areas"), l.adder, widgets.Caption("The tick is the best known."))
	l.scroll = container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 6), l.box)) // room for the scroll bar
	return l
}

func (l *armyList) newRow(i int) *armyRow {
	t, army := l.tab, reshape.Handle{Part: reshape.Army, Army: i}
	r := &armyRow{name: widgets.NewEntry(), gauge: widgets.NewGauge(func() { t.choose(army) })}
	r.badge = widgets.NewBadge(func() {
		t.shell.AskColor(r.badge, palette.Banners, t.layout().Armies[i].Color, func(c color.RGBA) { t.paintArmy(i, c) })
	})
	r.remove = t.shell.Button("", theme.CancelIcon(), "Remove this army", func() { t.remove(army) })
	r.remove.Importance = widget.LowImportance
	r.name.OnChanged = func(name string) {
		renamed := t.layout().Clone()
		renamed.Armies[i].Name = text.Tidy(name)
		t.change(renamed, t.selected, fmt.Sprint("name ", i))
	}
	r.name.OnSubmitted = func(string) { t.shell.Window.Canvas().Unfocus() }
	r.name.OnLeft = func() { // a name that was refused gives way to the last good one
		t.desk.EndGesture()
		if all := t.layout().Armies; i < len(all) {
			r.name.SetQuietly(all[i].Name)
		}
	}
	r.content = container.NewBorder(nil, nil, container.NewHBox(r.badge, widgets.Sized(80, 0, r.name)), widgets.Sized(22, 0, r.remove), r.gauge)
	return r
}

func (l *armyList) show(shown armies.Layout) {
	had := len(l.rows)
	for len(l.rows) < len(shown.Armies) {
		l.rows = append(l.rows, l.newRow(len(l.rows)))
		l.box.Add(l.rows[len(l.rows)-1].content)
	}
	for _, r := range l.rows[len(shown.Armies):] {
		l.tab.shell.Window.Canvas().Unfocus() // it may be in this row
		l.box.Remove(r.content)
	}
	l.rows = l.rows[:len(shown.Armies)]
	for i, initial := range text.Initials(shown.Names()) {
		r, army := l.rows[i], shown.Armies[i]
		r.badge.SetToken(widgets.Token{Name: army.Name, Initial: initial, Color: army.Color})
		if text.Tidy(r.name.Text) != army.Name { // a space just typed must stay
			r.name.SetQuietly(army.Name)
		}
		r.remove.SetEnabled(len(l.rows) > armies.MinArmies)
	}
	l.adder.SetEnabled(len(l.rows) < armies.MaxArmies)
	if had != len(l.rows) {
		l.onResized()
		l.scroll.Refresh()
	}
}

func (l *armyList) showGauges() {
	readings := make([]widgets.Reading, len(l.rows))
	if v := l.survey; v != nil && len(v.Armies) == len(l.rows) {
		readings = v.readings()
	}
	for i, r := range l.rows {
		readings[i].Chosen = l.tab.selected.Part != reshape.Nothing && l.tab.selected.Army == i
		r.gauge.Set(readings[i])
	}
}

func (v *survey) readings() []widgets.Reading {
	best, _ := presets.BestKnown(len(v.Armies))
	// The scale stays put during a drag, unless an army outgrows it.
	full := max(1.4*best.Float(), 0.7/float64(len(v.Armies)*len(v.Armies)))
	for _, s := range v.Armies {
		full = max(full, s.Area.Float())
	}
	readings := make([]widgets.Reading, len(v.Armies))
	for i, s := range v.Armies {
		r := widgets.Reading{
			Figure: describe.Area(s.SafeArea), Color: v.layout.Armies[i].Color,
			Solid: s.SafeArea.Float() / full, Faint: s.Area.Float() / full, Mark: best.Float() / full,
		}
		if !exact.Equal(s.Area, s.SafeArea) {
			r.Figure = describe.Decimal(s.SafeArea) + " of " + describe.Decimal(s.Area)
		}
		if describe.Decimal(s.SafeArea) == describe.Decimal(v.Score) { // a record's armies differ only by rounding
			r.Remark = "smallest"
		}
		readings[i] = r
	}
	return readings
}
