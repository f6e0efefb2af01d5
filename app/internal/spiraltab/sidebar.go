package spiraltab

import (
	"cmp"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/document"
	"truce/app/internal/shell"
	"truce/internal/text"
	"truce/sim"
	"truce/sim/board"
	"truce/sim/edit"
	"truce/widgets"
)

const ruleText = "In turn, each player takes the lowest-numbered empty cell that no piece of a player who threatens it attacks."

// sidebar holds the controls that edit the scenario: its preset, board, players and threats.
type sidebar struct {
	tab     *Tab
	content *fyne.Container
	preset  *controls.Button
	boards  *shell.Choices
	about   *widget.Label
	players *playerList
	threats *threatPanel
}

func newSidebar(t *Tab) *sidebar {
	s := &sidebar{tab: t, threats: newThreatPanel(t)}
	s.players = newPlayerList(t, s.threats.content)
	s.preset = t.page.Controls.Button("", theme.MenuDropDownIcon(), "Choose a preset (P)", s.askPreset)
	s.preset.Alignment = widget.ButtonAlignLeading
	s.preset.IconPlacement = widget.ButtonIconTrailingText
	s.about = controls.Paragraph("")
	random := t.page.Controls.Button("Random", nil, "Try a random scenario (N)", t.loadRandom)
	s.boards = t.page.Controls.Choices(func(i int) { t.change("", func(s *sim.Scenario) { edit.SetBoard(s, sim.Board(i)) }) },
		shell.Option{Label: "Squares", Hint: "Play on a spiral of squares"}, shell.Option{Label: "Hexagons", Hint: "Play on a spiral of hexagons"})
	top := container.NewVBox(
		container.NewBorder(nil, nil, nil, random, controls.Sized(1, 0, s.preset)),
		controls.Sized(0, 64, container.NewVScroll(s.about)),
		container.NewBorder(nil, nil, controls.Heading("Players"), s.players.addButton, container.NewCenter(s.boards.Content)),
	)
	s.content = container.NewBorder(top, nil, nil, nil, s.players.Content)
	return s
}

func badges(s sim.Scenario) []widgets.PlayerBadge {
	var all []widgets.PlayerBadge
	for i, initial := range text.Initials(s.Names()) {
		all = append(all, widgets.PlayerBadge{Name: s.Players[i].Name, Initial: initial, Color: s.Players[i].Color})
	}
	return all
}

func (s *sidebar) show(scenario sim.Scenario) {
	s.preset.SetText(text.Shorten(nameOf(scenario), 34))
	about := cmp.Or(scenario.Description, ruleText)
	if scenario.Credit != "" {
		about += " Credit: " + scenario.Credit + "."
	}
	s.about.SetText(about)
	s.boards.Show(int(scenario.Board))
	s.players.show(scenario)
	s.threats.show(scenario)
}

func (s *sidebar) askPreset() {
	menu := fyne.NewMenu("")
	for _, preset := range sim.Presets() {
		item := fyne.NewMenuItem(preset.Name, func() { s.tab.loadScenario(preset) })
		item.Checked = preset.Name == s.tab.scenario().Name
		menu.Items = append(menu.Items, item)
	}
	widget.ShowPopUpMenuAtRelativePosition(menu, s.tab.page.Window.Canvas(), fyne.NewPos(0, s.preset.Size().Height), s.preset)
}

func (t *Tab) loadScenario(s sim.Scenario) {
	t.page.ConfirmDiscard(func() { t.Load(document.Document{Content: document.Game{Bookmark: board.Bookmark{Scenario: s}}}) })
}

// loadPaused shows a scenario at a move, in the colors that are in force.
func (t *Tab) loadPaused(s sim.Scenario, moves int64) {
	look := t.look.chosen
	look.Hidden = 0
	t.Load(document.Document{Kind: document.Picture, Content: document.Game{Bookmark: board.Bookmark{Scenario: s, Moves: moves, Look: look}}})
}

func (t *Tab) loadRandom() {
	t.loadScenario(edit.Random(rand.New(rand.NewPCG(rand.Uint64(), 0)), t.scenario().Board))
}

func (t *Tab) askDetails() {
	now := t.scenario()
	name, credit, description := controls.NewEntry(), controls.NewEntry(), controls.NewEntry()
	name.Text, credit.Text, description.Text = now.Name, now.Credit, now.Description
	description.MultiLine = true
	description.Wrapping = fyne.TextWrapWord
	t.page.Dialogs.AskTexts("Name and description", func() error {
		t.change("", func(s *sim.Scenario) {
			s.Name, s.Description, s.Credit = text.Tidy(name.Text), description.Text, text.Tidy(credit.Text)
		})
		return text.CheckCaptions(name.Text, description.Text, credit.Text)
	}, widget.NewFormItem("Name", name), widget.NewFormItem("Description", description), widget.NewFormItem("Credit", credit))
}
