package spiraltab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/sim"
	"truce/sim/edit"
	"truce/widgets"
)

// Beyond this many players the arrows are too many to read, so the panel shows the matrix.
const maxGraphPlayers = 8

// threatPanel shows who threatens whom, as a graph or as a matrix.
type threatPanel struct {
	content           *fyne.Container
	threats           widgets.Threats
	graph             *widgets.ThreatGraph
	matrix            *widgets.ThreatMatrix
	matrixScroll      *container.Scroll
	asGraph, asMatrix *controls.Button
	help              *widget.Label
	patterns          []*controls.Button
}

func newThreatPanel(t *Tab) *threatPanel {
	p := &threatPanel{help: controls.Caption("")}
	p.threats.OnHint = t.page.Status.SetHint
	p.threats.OnChanged = func(attacker, victim int, on bool) {
		t.change("", func(s *sim.Scenario) { edit.SetThreat(s, attacker, victim, on) })
	}
	p.graph = widgets.NewThreatGraph(&p.threats)
	t.page.Controls.Name("Threat graph", p.graph)
	p.matrix = widgets.NewThreatMatrix(&p.threats)
	p.matrixScroll = container.NewScroll(p.matrix)
	p.asGraph = t.page.Controls.Button("Graph", nil, "Show threats as arrows", func() { p.useMatrix(false) })
	p.asMatrix = t.page.Controls.Button("Matrix", nil, "Show threats as a table", func() { p.useMatrix(true) })
	buttons := container.NewGridWithRows(1)
	for _, pattern := range edit.Patterns() {
		b := t.page.Controls.Button(pattern.Name, nil, pattern.Meaning, func() { t.change("", pattern.Apply) })
		p.patterns = append(p.patterns, b)
		buttons.Add(b)
	}
	header := container.NewBorder(nil, nil, controls.Heading("Threats"), container.NewHBox(p.asGraph, p.asMatrix), p.help)
	top := container.New(layout.NewCustomPaddedLayout(10, 0, 0, 0), header)
	p.content = container.NewBorder(top, buttons, nil, nil, container.NewStack(p.graph, p.matrixScroll))
	p.useMatrix(false)
	return p
}

func (p *threatPanel) useMatrix(on bool) {
	p.asGraph.SetSelected(!on)
	p.asMatrix.SetSelected(on)
	if on {
		p.graph.Hide()
		p.matrixScroll.Show()
		p.help.SetText("A row threatens a column.")
	} else {
		p.matrixScroll.Hide()
		p.graph.Show()
		p.help.SetText("Drag from player to player.")
	}
	p.refresh()
}

func (p *threatPanel) focusMatrix(page *shell.Page) {
	p.useMatrix(true)
	page.Window.Canvas().Focus(p.matrix)
	page.Status.SetHint("Arrows move, Space changes a threat, and Escape leaves the table")
}

func (p *threatPanel) refresh() {
	if p.graph.Visible() {
		p.graph.Refresh()
	} else {
		p.matrixScroll.Refresh()
	}
}

func (p *threatPanel) show(s sim.Scenario) {
	wasMany, many := len(p.threats.Players) > maxGraphPlayers, len(s.Players) > maxGraphPlayers
	p.threats.Players = badges(s)
	p.threats.Victims = nil
	for _, player := range s.Players {
		p.threats.Victims = append(p.threats.Victims, player.Threatens)
	}
	if many != wasMany {
		p.useMatrix(many)
	} else {
		p.refresh()
	}
	pattern, _ := edit.PatternOf(s)
	for i, b := range p.patterns {
		b.SetSelected(edit.Patterns()[i].Name == pattern.Name)
	}
}
