package hextab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/internal/count"
	"truce/sim/hex"
	"truce/sim/hex/hexpicture"
)

// labPanel is the lab's sidebar: the formula, what is wrong with it, and those that are right.
type labPanel struct {
	lab                *lab
	content            fyne.CanvasObject
	colorCounts, views *shell.Choices
	sliders            [4]*controls.LabeledSlider

	formula, summary, reason, validHeading *widget.Label

	valid       *fyne.Container
	validColors int // the number of colors that it lists the formulas for
	formulas    map[hex.Formula]*controls.Button
}

var colorsToTry = []int{3, 4, 5, 6, 7}

func numbersOf(f *hex.Formula) [4]*int { return [4]*int{&f.A, &f.B, &f.D, &f.Colors} }

func newLabPanel(l *lab) *labPanel {
	p, page := &labPanel{
		lab: l, formula: controls.Heading(""), summary: controls.Heading(""), reason: controls.Paragraph(""),
		validHeading: controls.Heading(""), valid: container.NewGridWithColumns(4),
	}, l.tab.page
	var options []shell.Option
	for _, colors := range colorsToTry {
		options = append(options, shell.Option{Label: fmt.Sprint(colors, " colors"), Hint: "The formula with the fewest conflicts", Key: fyne.KeyName(fmt.Sprint(colors))})
	}
	p.colorCounts = page.Controls.Choices(func(i int) {
		l.scene.ActiveColor = max(l.scene.ActiveColor, 0) // which shows best what goes wrong
		l.setFormula(bestWith(colorsToTry[i]))
	}, options...)
	p.views = page.Controls.Choices(func(i int) { l.fireAndPause(hexpicture.AllColors + i) },
		shell.Option{Label: "Show all colors", Hint: "With a red line for each conflict (Home)"},
		shell.Option{Label: "Fire one color", Hint: "Outline what each cell of one color may touch; Space fires the next"})
	sliders := container.NewGridWithColumns(2)
	for i, name := range []string{"a, for each column", "b, for each row", "d, for an odd column", "m, the number of colors"} {
		p.sliders[i] = page.Controls.LabeledSlider(name, "", i/3, hexpicture.MaxColors-1+i/3, func(value int) {
			f := l.scene.Formula
			*numbersOf(&f)[i] = value
			l.setFormula(f)
		}, func() {})
		sliders.Add(p.sliders[i].Content)
	}
	p.content = container.NewBorder(container.NewVBox(
		controls.Paragraph("All cells of one color act at once, and each may touch itself and its six neighbors. How many colors keep those patches from overlapping? Try some:"),
		p.colorCounts.Content, p.views.Content, p.summary, controls.Sized(0, 74, p.reason), widget.NewSeparator(),
		p.formula, sliders, widget.NewSeparator(), p.validHeading,
	), nil, nil, nil, container.NewVScroll(container.NewVBox(p.valid)))
	return p
}

// bestWith returns the first of the formulas with the fewest neighbors of one color, and then the
// fewest conflicts.
func bestWith(colors int) (best hex.Formula) {
	least := 0
	for i := range colors * colors * colors {
		f, faults := hex.Formula{A: i / colors / colors, B: i / colors % colors, D: i % colors, Colors: colors}, 0
		for _, c := range []hex.Cell{{Col: 0}, {Col: 1}} { // which stand for all
			faults += 100*len(f.Rivals(c, 1)) + len(f.Rivals(c, 2))
		}
		if i == 0 || faults < least {
			best, least = f, faults
		}
	}
	return best
}

func formulaText(f hex.Formula) string {
	return fmt.Sprintf("color = (%d·col + %d·row + %d·(col & 1)) mod %d", f.A, f.B, f.D, f.Colors)
}

func (p *labPanel) show(scene hexpicture.Lab) {
	f := scene.Formula
	p.colorCounts.Show(slices.Index(colorsToTry, f.Colors))
	p.views.Show(min(scene.ActiveColor-hexpicture.AllColors, 1))
	for i, n := range numbersOf(&f) {
		p.sliders[i].Set(*n)
	}
	controls.ShowText(p.formula, formulaText(f))
	p.showValid(f)

	near, all := len(f.Conflicts(hexpicture.LabWidth, hexpicture.LabHeight, 1)), len(f.Conflicts(hexpicture.LabWidth, hexpicture.LabHeight, 2))
	if all == 0 {
		controls.ShowNote(p.summary, "Safe: no conflicts", widget.SuccessImportance)
	} else {
		controls.ShowNote(p.summary, fmt.Sprintf("%s: %s adjacent, %s two steps apart",
			count.Of(int64(all), "conflict"), count.Full(int64(near)), count.Full(int64(all-near))), widget.DangerImportance)
	}
	controls.ShowText(p.reason, explain(f, near, all))
}

func explain(f hex.Formula, near, all int) string {
	const pigeonhole = "The seven cells of a patch are all within two steps of each other, so each needs its own color. With %d, two must share one."
	switch {
	case all == 0 && f.Colors == 7:
		return "Each color's patches tile the grid, with no overlap and no gap. Every cell has exactly one owner in each phase, so nothing is lost and nothing idles."
	case all == 0:
		return "No patches overlap, but there are gaps between them: more phases than are needed."
	case f.Colors >= 7:
		return "There are colors enough, but this formula puts two of one color too close. The red cells could be written by both."
	case near == 0:
		return "No neighbors share a color, but that is not enough: two cells can both reach a red one. " + fmt.Sprintf(pigeonhole, f.Colors)
	}
	return fmt.Sprintf(pigeonhole, f.Colors)
}

func (p *labPanel) showValid(chosen hex.Formula) {
	if m := chosen.Colors; m != p.validColors {
		valid := hex.Search(m, 2)
		controls.ShowText(p.validHeading, fmt.Sprintf("Safe a, b, d for m = %d:  %d of %s", m, len(valid), count.Full(int64(m*m*m))))
		p.validColors, p.formulas, p.valid.Objects = m, map[hex.Formula]*controls.Button{}, nil
		for _, f := range valid {
			p.formulas[f] = p.lab.tab.page.Controls.Button(fmt.Sprintf("%d, %d, %d", f.A, f.B, f.D), nil, formulaText(f), func() { p.lab.setFormula(f) })
			p.valid.Objects = append(p.valid.Objects, p.formulas[f])
		}
		defer p.content.Refresh()
	}
	for f, button := range p.formulas {
		button.SetSelected(f == chosen)
	}
}
