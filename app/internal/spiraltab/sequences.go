package spiraltab

import (
	"context"
	"fmt"
	"io"
	"slices"

	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/internal/count"
	"truce/internal/text"
	"truce/sim"
	"truce/sim/sequence"
)

// askSequence offers every sequence of the scenario, by what it means and by its number in the OEIS.
func (t *Tab) askSequence() {
	s := sequence.Sequence{Scenario: t.scenario(), Kind: sequence.Cells}
	terms := "10,000"
	budget := int64(t.page.Backends.Memory)
	d := &shell.ExportDialog{Title: "Export a sequence"}
	d.Plan = func() (shell.ExportPlan, error) {
		n, err := count.Parse(terms, sim.MaxMoves)
		chosen := s
		note := "Truce knows of no entry for it in the OEIS."
		chosen.Offset = s.Kind.Definition().Offset
		d.Name = t.editor.FileName("-" + string(s.Kind))
		if entry, ok := s.Published(); ok {
			chosen.Offset = entry.Offset
			d.Name = "b" + entry.Number[1:]
			note = "In the OEIS it is " + entry.Number + "."
		}
		return shell.ExportPlan{
			Extension: ".txt",
			Summary:   fmt.Sprintf("A b-file of %s from index %d, all of them final. %s", count.Of(n, "term"), chosen.Offset, note),
			Write: func(ctx context.Context, w io.Writer, progress func(float64)) error {
				return chosen.Write(ctx, w, n, sequence.Limits{Memory: budget}, progress)
			},
		}, err
	}

	kinds := slices.DeleteFunc(sequence.Definitions(), func(k sequence.Definition) bool { return !k.Suits(s.Scenario) })
	var meanings, subjects, numbers []string
	for _, k := range kinds {
		meanings = append(meanings, text.Capitalize(k.Meaning))
	}
	for i, name := range s.Scenario.Names() {
		subjects = append(subjects, fmt.Sprintf("%d. %s", i+1, text.Shorten(name, 40)))
	}
	subject := d.Select(append([]string{"The empty cells"}, subjects...), 1, func(i int) { s.Player = sequence.Empty + i })
	kind := d.Select(meanings, 0, func(i int) {
		s.Kind = kinds[i].Kind
		if kinds[i].PerPlayer {
			subject.Enable()
		} else {
			subject.Disable()
		}
	})
	field := d.Entry(&terms)
	items := []*widget.FormItem{widget.NewFormItem("Sequence", controls.Sized(460, 0, kind)), widget.NewFormItem("Of", subject), widget.NewFormItem("Terms", field)}
	published := sequence.PublishedFor(s.Scenario)
	for _, e := range published {
		numbers = append(numbers, e.Number)
	}
	if numbers != nil {
		number := d.Select(numbers, -1, func(i int) {
			subject.SetSelectedIndex(published[i].Player - sequence.Empty)
			kind.SetSelectedIndex(slices.IndexFunc(kinds, func(k sequence.Definition) bool { return k.Kind == published[i].Kind }))
		})
		number.PlaceHolder = "Choose by A-number"
		items = append(items, widget.NewFormItem("OEIS", number))
	}
	d.Show(t.page.Shell, field, items...)
}
