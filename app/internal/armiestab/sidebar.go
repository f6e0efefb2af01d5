package armiestab

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/armies"
	"truce/armies/edit"
	"truce/armies/exact"
	"truce/armies/search"
	"truce/internal/text"
)

const rules = "Every point of a camp attacks like a queen. Keep the peace, and make the smallest army as large as you can."

// sidebar is the layout in words and figures.
type sidebar struct {
	content        *fyne.Container
	gallery        *controls.Button
	about          *widget.Label
	score, gap     *widget.Label
	peace          *widget.Label
	armies         *armyList
	conflicts      *widget.Label
	conflictsPanel *fyne.Container // hidden in peace
}

// newSidebar returns a sidebar with some panels at its foot.
func newSidebar(t *tab, panels ...fyne.CanvasObject) *sidebar {
	s, maker := &sidebar{about: controls.Paragraph(""), conflicts: controls.Paragraph("")}, t.page.Controls
	s.armies = newArmyList(t)
	s.conflictsPanel = controls.Sized(0, 58, container.NewVScroll(s.conflicts))
	s.conflictsPanel.Hide()
	s.score, s.peace, s.gap = controls.Heading(""), controls.Heading(""), controls.Caption("")
	s.score.SizeName, s.score.Truncation = theme.SizeNameSubHeadingText, fyne.TextTruncateEllipsis
	s.gallery = maker.Button("", theme.GridIcon(), "Open the gallery of published layouts and records (P)", t.showGallery)
	s.gallery.Alignment = widget.ButtonAlignLeading
	starts := container.NewHBox(
		maker.Button("New", nil, "Start from two small camps (N)", t.newLayout),
		maker.Button("Empty", nil, "Start from an empty square (E)", t.newEmptyLayout),
	)
	top := container.NewVBox(
		container.NewBorder(nil, nil, nil, starts, controls.Sized(1, 0, s.gallery)),
		controls.Sized(0, 44, container.NewVScroll(s.about)),
		controls.Sized(0, 24, container.NewBorder(nil, nil, nil, container.New(layout.NewCustomPaddedLayout(3, 0, 0, 0), s.peace), s.score)),
		s.gap,
		s.armies.header,
	)
	s.content = container.NewBorder(top, container.NewVBox(append([]fyne.CanvasObject{s.conflictsPanel}, panels...)...), nil, nil, s.armies.Content)
	return s
}

// showPanel shows or hides a part of the sidebar, and lays out the rest anew.
func (s *sidebar) showPanel(panel fyne.CanvasObject, visible bool) {
	if visible != panel.Visible() {
		controls.SetVisible(panel, visible)
		s.content.Refresh()
	}
}

func (s *sidebar) showCaptions(l armies.Layout) {
	s.gallery.SetText(text.Shorten(l.Title(), 31))
	words := cmp.Or(text.Tidy(l.Credit), rules)
	for _, e := range armies.Gallery() {
		if e.Layout.Name == l.Name && e.Layout.Credit == l.Credit && edit.SameCamps(e.Layout, l) {
			words = about(e)
		}
	}
	controls.ShowText(s.about, words)
}

// showUnmeasured blanks the figures, and says why.
func (s *sidebar) showUnmeasured(title, reason string) {
	s.armies.measurement = nil
	s.armies.showGauges()
	controls.ShowText(s.score, title)
	controls.ShowText(s.gap, reason)
	controls.ShowText(s.peace, "")
	s.showPanel(s.conflictsPanel, false)
}

func (s *sidebar) showMeasurement(m *measurement) {
	s.armies.measurement = m
	s.armies.showGauges()
	controls.ShowText(s.score, "Score "+exact.FormatShort(m.Score))
	if best, known := armies.BestKnown(len(m.Armies)); known {
		controls.ShowText(s.gap, search.DescribeGap(m.Score, best)+", "+exact.FormatShort(best))
	} else {
		controls.ShowText(s.gap, fmt.Sprintf("The gallery has no record for %d armies.", len(m.Armies)))
	}
	if m.Peaceful {
		controls.ShowNote(s.peace, "Peaceful", widget.SuccessImportance)
	} else {
		controls.ShowNote(s.peace, "At war", widget.DangerImportance)
	}
	const mostConflicts = 40
	var lines []string
	for _, conflict := range m.conflicts[:min(len(m.conflicts), mostConflicts)] {
		lines = append(lines, conflict.Describe(m.layout)+".")
	}
	if more := len(m.conflicts) - mostConflicts; more > 0 {
		lines = append(lines, fmt.Sprintf("And %d more; truce armies check lists them all.", more))
	}
	controls.ShowText(s.conflicts, strings.Join(lines, "\n"))
	s.showPanel(s.conflictsPanel, lines != nil)
}

func (t *tab) askDetails() {
	name, credit := controls.NewEntry(), controls.NewEntry()
	name.Text, credit.Text = t.layout().Name, t.layout().Credit
	t.page.Controls.Name("Layout name", name)
	t.page.Controls.Name("Credit", credit)
	t.page.Dialogs.AskTexts("Name and credit", func() error {
		l := t.layout()
		l.Name, l.Credit = text.Tidy(name.Text), text.Tidy(credit.Text)
		if err := text.CheckCaptions(l.Name, ""); err != nil {
			return controls.AtField(name, err)
		} else if err := text.CheckCaptions("", l.Credit); err != nil {
			return controls.AtField(credit, err)
		}
		t.change(l, t.selected, "")
		return nil
	}, widget.NewFormItem("Name", name), widget.NewFormItem("Credit", credit))
}
