package spiraltab

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/edit"
	"truce/app/internal/shell"
	"truce/app/internal/widgets"
	"truce/internal/count"
	"truce/internal/describe"
	"truce/internal/palette"
	"truce/internal/text"
	"truce/sim"
)

// playerList has a row for each player, in turn order.
type playerList struct {
	tab    *Tab
	header *fyne.Container
	adder  *widgets.Button
	scroll *container.Scroll
	box    *fyne.Container
	rows   []*playerRow
}

// playerRow stands for a place in the turn order, whoever is in it.
type playerRow struct {
	content                *fyne.Container
	badge                  *widgets.Badge
	name                   *widgets.Entry
	pieces                 *widget.Label
	piece                  *widgets.Button
	earlier, later, remove *widgets.Button
}

func newPlayerList(t *Tab) *playerList {
	l := &playerList{tab: t, box: container.NewVBox()}
	l.adder = t.shell.Button("Add player", theme.ContentAddIcon(), "Add a player (A)", l.add)
	l.header = container.NewBorder(nil, nil, widgets.Heading("Players"), l.adder, widgets.Caption("In turn order, with counts."))
	l.scroll = container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 6), l.box)) // room for the scroll bar
	return l
}

func (l *playerList) add() {
	if len(l.rows) == sim.MaxPlayers {
		l.tab.shell.Status.SetNotice(fmt.Sprintf("A scenario has at most %d players", sim.MaxPlayers))
		return
	}
	l.tab.change("", edit.AddPlayer)
	l.scroll.ScrollToBottom()
}

func (l *playerList) newRow(i int) *playerRow {
	t := l.tab
	small := func(icon fyne.Resource, hint string, apply func(*sim.Scenario)) *widgets.Button {
		b := t.shell.Button("", icon, hint, func() { t.change("", apply) })
		b.Importance = widget.LowImportance
		return b
	}
	r := &playerRow{
		name:    widgets.NewEntry(),
		pieces:  &widget.Label{Alignment: fyne.TextAlignTrailing, SizeName: theme.SizeNameCaptionText},
		piece:   t.shell.Button("", nil, "Choose this player's piece", func() { l.offerPieces(i) }),
		earlier: small(theme.MoveUpIcon(), "Move earlier in the turn order", func(s *sim.Scenario) { edit.SwapPlayers(s, i, i-1) }),
		later:   small(theme.MoveDownIcon(), "Move later in the turn order", func(s *sim.Scenario) { edit.SwapPlayers(s, i, i+1) }),
		remove:  small(theme.CancelIcon(), "Remove this player", func(s *sim.Scenario) { edit.RemovePlayer(s, i) }),
	}
	r.badge = widgets.NewBadge(func() { l.offerColors(i) })
	r.name.OnChanged = func(name string) {
		t.change(fmt.Sprint("name ", i), func(s *sim.Scenario) { s.Players[i].Name = text.Tidy(name) })
	}
	r.name.OnSubmitted = func(string) { t.shell.Window.Canvas().Unfocus() }
	r.name.OnLeft = func() { // a name that was refused gives way to the last good one
		t.desk.EndGesture()
		if players := t.scenario().Players; i < len(players) {
			r.name.SetQuietly(players[i].Name)
		}
	}
	const narrow = 22
	order := container.New(layout.NewCustomPaddedHBoxLayout(0),
		widgets.Sized(narrow, 0, r.earlier), widgets.Sized(narrow, 0, r.later), widgets.Sized(narrow, 0, r.remove))
	r.content = container.NewBorder(nil, nil, r.badge,
		container.NewHBox(widgets.Sized(88, 0, r.piece), widgets.Sized(82, 0, r.pieces), order), r.name)
	return r
}

// show reports whether the number of rows has changed.
func (l *playerList) show(s sim.Scenario) bool {
	had := len(l.rows)
	for len(l.rows) < len(s.Players) {
		l.rows = append(l.rows, l.newRow(len(l.rows)))
		l.box.Add(l.rows[len(l.rows)-1].content)
	}
	for _, r := range l.rows[len(s.Players):] {
		if l.tab.shell.Window.Canvas().Focused() != nil {
			l.tab.shell.Window.Canvas().Unfocus() // it may be in this row
		}
		l.box.Remove(r.content)
	}
	l.rows = l.rows[:len(s.Players)]
	for i, token := range tokens(s) {
		r := l.rows[i]
		r.badge.SetToken(token)
		if text.Tidy(r.name.Text) != token.Name { // a space just typed must stay
			r.name.SetQuietly(token.Name)
		}
		if label := text.Shorten(describe.Piece(s.Players[i].Piece), 11); label != r.piece.Text {
			r.piece.SetText(label)
		}
		r.earlier.SetEnabled(i > 0)
		r.later.SetEnabled(i < len(l.rows)-1)
		r.remove.SetEnabled(len(l.rows) > 1)
	}
	l.adder.SetEnabled(len(l.rows) < sim.MaxPlayers)
	return had != len(l.rows)
}

func (l *playerList) showCounts(standings []sim.Standing) {
	for i, r := range l.rows[:min(len(l.rows), len(standings))] {
		figure := count.Full(standings[i].Pieces)
		if standings[i].Pieces >= 1e9 { // more digits would not fit
			figure = count.Short(float64(standings[i].Pieces))
		}
		if figure != r.pieces.Text {
			r.pieces.SetText(figure)
		}
	}
}

func (l *playerList) offerColors(i int) {
	t := l.tab
	t.shell.AskColor(l.rows[i].badge, palette.Swatches, t.scenario().Players[i].Color, func(c color.RGBA) {
		t.change("", func(s *sim.Scenario) { edit.Recolor(s, i, c) })
	})
}

// offerPieces covers the sidebar and not the board, so that each click shows its effect.
func (l *playerList) offerPieces(i int) {
	t, token := l.tab, tokens(l.tab.scenario())[i]
	picker := widgets.NewPiecePicker(token, t.scenario().Players[i].Piece, func(p sim.Piece) {
		t.change("", func(s *sim.Scenario) { s.Players[i].Piece = p })
	})
	done := &widget.Button{Text: "Done", Importance: widget.HighImportance, OnTapped: t.shell.ClosePopUp}
	title := widgets.Heading(token.Name + "'s piece")
	title.Truncation = fyne.TextTruncateEllipsis
	content := container.NewBorder(container.NewBorder(nil, nil, nil, widgets.Sized(64, 0, done), title), nil, nil, nil, picker)
	sidebar := t.sidebar.content
	t.shell.PopUp(content, fyne.CurrentApp().Driver().AbsolutePositionForObject(sidebar), sidebar.Size().Min(fyne.NewSize(shell.SidebarWidth, 720)))
}
