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
	"truce/armies/exact"
	"truce/armies/search"
	"truce/internal/text"
)

const theRule = "Every point of a camp attacks like a queen. Keep the peace, and make the smallest army as large as you can."

// sidebar is the layout in words and figures.
type sidebar struct {
	content         *fyne.Container
	gallery         *controls.Button
	about           *widget.Label
	score, distance *widget.Label
	verdict         *widget.Label
	armies          *armyList
	war             *widget.Label
}

func newSidebar(t *Tab) *sidebar {
	s := &sidebar{about: controls.Paragraph(""), war: controls.Paragraph("")}
	s.armies = newArmyList(t, container.NewVScroll(s.war))
	s.score, s.verdict, s.distance = controls.Heading(""), controls.Heading(""), controls.Caption("")
	s.score.SizeName, s.score.Truncation = theme.SizeNameSubHeadingText, fyne.TextTruncateEllipsis
	s.gallery = t.shell.Controls.Button("", theme.GridIcon(), "Open the gallery of published layouts and records (P)", t.showGallery)
	s.gallery.Alignment = widget.ButtonAlignLeading
	top := container.NewVBox(
		container.NewBorder(nil, nil, nil, t.shell.Controls.Button("New", nil, "Start from two small camps (N)", t.startAfresh), controls.Sized(1, 0, s.gallery)),
		controls.Sized(0, 44, container.NewVScroll(s.about)),
		controls.Sized(0, 26, container.NewBorder(nil, nil, nil, container.New(layout.NewCustomPaddedLayout(5, 0, 0, 0), s.verdict), s.score)),
		s.distance,
		s.armies.header,
	)
	s.content = container.NewBorder(top, nil, nil, nil, s.armies.Content)
	return s
}

func (s *sidebar) showCaptions(l armies.Layout) {
	s.gallery.SetText(text.Shorten(l.Title(), 42))
	about := cmp.Or(text.Tidy(l.Credit), theRule)
	for _, e := range armies.Gallery() {
		if e.Published != "" && e.Layout.Name == l.Name {
			about = strings.TrimSuffix(about, ".") + ". " + publishedNote(e) + "."
		}
	}
	controls.ShowText(s.about, about)
}

func publishedNote(e armies.GalleryEntry) string { return "Published as " + e.Published }

// showSurvey shows the figures or, given nil, that they are being worked out.
func (s *sidebar) showSurvey(v *survey) {
	s.armies.survey = v
	s.armies.showGauges()
	if v == nil {
		controls.ShowText(s.score, "Measuring…")
		controls.ShowText(s.distance, "Camps that cross this often take a while.")
		controls.ShowText(s.verdict, "")
		controls.ShowText(s.war, "")
		return
	}
	controls.ShowText(s.score, "Score "+exact.FormatShort(v.Score))
	if best, known := armies.BestKnown(len(v.Armies)); known {
		controls.ShowText(s.distance, search.DescribeGap(v.Score, best)+", "+exact.FormatShort(best))
	} else {
		controls.ShowText(s.distance, fmt.Sprintf("The gallery has no record for %d armies.", len(v.Armies)))
	}
	if v.Peaceful {
		controls.ShowNote(s.verdict, "Peaceful", widget.SuccessImportance)
	} else {
		controls.ShowNote(s.verdict, "At war", widget.DangerImportance)
	}
	const mostClashes = 40
	var lines []string
	for _, clash := range v.clashes[:min(len(v.clashes), mostClashes)] {
		lines = append(lines, clash.Describe(v.layout)+".")
	}
	if more := len(v.clashes) - mostClashes; more > 0 {
		lines = append(lines, fmt.Sprintf("And %d more; truce armies check lists them all.", more))
	}
	controls.ShowText(s.war, strings.Join(lines, "\n"))
}

func (t *Tab) askDetails() {
	name, credit := controls.NewEntry(), controls.NewEntry()
	name.Text, credit.Text = t.layout().Name, t.layout().Credit
	t.shell.Controls.Name("Layout name", name)
	t.shell.Controls.Name("Credit", credit)
	t.shell.Dialogs.AskTexts("Name and credit", func() error {
		l := t.layout()
		l.Name, l.Credit = text.Tidy(name.Text), text.Tidy(credit.Text)
		t.change(l, t.selected, "")
		return l.Validate()
	}, widget.NewFormItem("Name", name), widget.NewFormItem("Credit", credit))
}
