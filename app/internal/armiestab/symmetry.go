package armiestab

import (
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/armies/exact"
)

// keptSymmetries is the symmetries that can be kept. A three-quarter turn would keep the same as a quarter turn.
var keptSymmetries = []struct {
	symmetry exact.Symmetry
	label    string
}{
	{exact.Identity, "None"},
	{exact.HalfTurn, "Half turn"},
	{exact.QuarterTurn, "Quarter turn"},
	{exact.MirrorLeftRight, "Left-right"},
	{exact.MirrorTopBottom, "Top-bottom"},
	{exact.MirrorRising, "Rising diagonal"},
	{exact.MirrorFalling, "Falling diagonal"},
}

// symmetryChoice is the symmetry that drags, Polish and Search keep.
type symmetryChoice struct {
	tab    *tab
	list   *widget.Select
	chosen exact.Symmetry
}

func newSymmetryChoice(t *tab) *symmetryChoice {
	c := &symmetryChoice{tab: t}
	var labels []string
	for _, s := range keptSymmetries {
		labels = append(labels, s.label)
	}
	c.list = controls.NewSelect(labels, 0, c.choose)
	t.page.Controls.Name("Symmetry", c.list)
	return c
}

func (c *symmetryChoice) choose(option int) {
	t := c.tab
	t.page.Controls.ReleaseKeyboard()
	c.chosen = keptSymmetries[option].symmetry
	t.page.Menus.RefreshChecks()
	t.page.Notices.Clear()
	c.layoutChanged()
	if c.kept() != c.chosen {
		t.page.Notices.Show("This layout lacks that symmetry, so drags cannot keep it. Search finds one that has it.")
	}
}

// kept returns the chosen symmetry if the layout has it, and otherwise the identity.
func (c *symmetryChoice) kept() exact.Symmetry { return c.tab.square.Rules.Symmetry }

func (c *symmetryChoice) layoutChanged() {
	t, kept := c.tab, c.chosen
	if kept != exact.Identity {
		if _, symmetric := t.layout().ArmyImages(kept); !symmetric {
			kept = exact.Identity
		}
	}
	if kept != c.kept() {
		t.square.Rules.Symmetry = kept
		t.square.Refresh()
		if kept != c.chosen {
			t.page.Notices.Show("The layout no longer has the chosen symmetry")
		}
	}
}

func (c *symmetryChoice) commands() (commands []shell.Command) {
	for i, s := range keptSymmetries {
		commands = append(commands, shell.Command{
			Label: s.label, Run: func() { c.list.SetSelectedIndex(i) }, Checked: func() bool { return c.chosen == s.symmetry },
		})
	}
	return commands
}

// transformCommands returns the symmetries of the square as edits, all but the identity.
func (t *tab) transformCommands() (commands []shell.Command) {
	labels := [...]string{
		exact.QuarterTurn:      "Quarter Turn Left",
		exact.HalfTurn:         "Half Turn",
		exact.ThreeQuarterTurn: "Quarter Turn Right",
		exact.MirrorLeftRight:  "Swap Left and Right",
		exact.MirrorTopBottom:  "Swap Top and Bottom",
		exact.MirrorRising:     "Mirror in the Rising Diagonal",
		exact.MirrorFalling:    "Mirror in the Falling Diagonal",
	}
	for _, s := range exact.Symmetries()[1:] {
		commands = append(commands, shell.Command{Label: labels[s], Run: func() { t.transform(s) }})
	}
	return commands
}
