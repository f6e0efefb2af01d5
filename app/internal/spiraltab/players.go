package spiraltab

import (
	"cmp"
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/app/internal/controls"
	"truce/app/internal/shell"
	"truce/internal/count"
	"truce/internal/palette"
	"truce/internal/text"
	"truce/sim"
	"truce/sim/edit"
	"truce/widgets"
)

// playerList has a row for each player, in turn order.
type playerList struct {
	*controls.PlayerList[*playerRow]
	tab   *Tab
	adder *controls.Button
}

type playerRow struct {
	content                *fyne.Container
	tag                    controls.NameTag
	pieces                 *widget.Label
	piece                  *controls.Button
	earlier, later, remove *controls.Button
}

func (r *playerRow) Content() fyne.CanvasObject { return r.content }

func newPlayerList(t *Tab, below fyne.CanvasObject) *playerList {
	l := &playerList{tab: t}
	l.adder = t.shell.Controls.Button("Add player", theme.ContentAddIcon(), "Add a player (A)", l.add)
	l.PlayerList = controls.NewPlayerList(t.shell.Window.Canvas(), l.newRow, layout.NewVBoxLayout(), below, 290)
	return l
}

func (l *playerList) add() {
	if len(l.Rows) == sim.MaxPlayers {
		l.tab.shell.Status.SetNotice(fmt.Sprintf("A scenario has at most %d players", sim.MaxPlayers))
		return
	}
	l.tab.change("", edit.AddPlayer)
	l.ShowLast()
}

func (l *playerList) newRow(i int) *playerRow {
	t := l.tab
	small := func(icon fyne.Resource, hint string, apply func(*sim.Scenario)) *controls.Button {
		b := t.shell.Controls.Button("", icon, hint, func() { t.change("", apply) })
		b.Importance = widget.LowImportance
		return b
	}
	r := &playerRow{
		pieces:  &widget.Label{Alignment: fyne.TextAlignTrailing, SizeName: theme.SizeNameCaptionText},
		piece:   t.shell.Controls.Button("", nil, "Choose this player's piece", func() { l.offerPieces(i) }),
		earlier: small(theme.MoveUpIcon(), "Move earlier in the turn order", func(s *sim.Scenario) { edit.SwapPlayers(s, i, i-1) }),
		later:   small(theme.MoveDownIcon(), "Move later in the turn order", func(s *sim.Scenario) { edit.SwapPlayers(s, i, i+1) }),
		remove:  small(theme.CancelIcon(), "Remove this player", func(s *sim.Scenario) { edit.RemovePlayer(s, i) }),
	}
	r.tag = controls.NewNameTag(t.shell.Window.Canvas(), func() { l.offerColors(i) }, func(name string) {
		t.change(fmt.Sprint("name ", i), func(s *sim.Scenario) { s.Players[i].Name = name })
	}, t.desk.EndGesture)
	const narrow = 22
	order := container.New(layout.NewCustomPaddedHBoxLayout(0),
		controls.Sized(narrow, 0, r.earlier), controls.Sized(narrow, 0, r.later), controls.Sized(narrow, 0, r.remove))
	r.content = container.NewBorder(nil, nil, r.tag.Badge,
		container.NewHBox(controls.Sized(88, 0, r.piece), controls.Sized(82, 0, r.pieces), order), r.tag.Field)
	return r
}

func (l *playerList) show(s sim.Scenario) {
	l.SetLength(len(s.Players))
	for i, token := range tokens(s) {
		r := l.Rows[i]
		r.tag.SetBadge(token)
		if label := text.Shorten(s.PieceName(i), 11); label != r.piece.Text {
			r.piece.SetText(label)
		}
		r.earlier.SetEnabled(i > 0)
		r.later.SetEnabled(i < len(l.Rows)-1)
		r.remove.SetEnabled(len(l.Rows) > 1)
	}
	l.adder.SetEnabled(len(l.Rows) < sim.MaxPlayers)
}

func (l *playerList) showCounts(standings []sim.Standing) {
	for i, r := range l.Rows[:min(len(l.Rows), len(standings))] {
		figure := count.Full(standings[i].Pieces)
		if standings[i].Pieces >= 1e9 { // more digits would not fit
			figure = count.Short(float64(standings[i].Pieces))
		}
		controls.ShowText(r.pieces, figure)
	}
}

func (l *playerList) offerColors(i int) {
	t := l.tab
	t.shell.Dialogs.AskColor(l.Rows[i].tag.Badge, palette.PlayerColors, t.scenario().Players[i].Color, func(c color.RGBA) {
		t.change("", func(s *sim.Scenario) { edit.SetColor(s, i, c) })
	})
}

// offerPieces covers the sidebar and not the board, so that each click shows its effect.
func (l *playerList) offerPieces(i int) {
	t, token := l.tab, tokens(l.tab.scenario())[i]
	picker := widgets.NewPiecePicker(token, t.scenario().Board, t.scenario().Players[i].Piece, func(p sim.Piece) {
		t.change("", func(s *sim.Scenario) { s.Players[i].Piece = p })
	})
	done := &widget.Button{Text: "Done", Importance: widget.HighImportance, OnTapped: t.shell.Dialogs.ClosePopUp}
	title := controls.Heading(token.Name + "'s piece")
	title.Truncation = fyne.TextTruncateEllipsis
	content := container.NewBorder(container.NewBorder(nil, nil, nil, controls.Sized(64, 0, done), title), nil, nil, nil, picker)
	sidebar := t.sidebar.content
	t.shell.Dialogs.PopUp(content, fyne.CurrentApp().Driver().AbsolutePositionForObject(sidebar), sidebar.Size().Min(fyne.NewSize(shell.SidebarWidth, 720)))
}

func (t *Tab) useSafeColors() (enough bool) {
	t.change("", func(s *sim.Scenario) {
		names, colors := s.Names(), make([]color.RGBA, len(s.Players))
		enough = palette.MakeSafe(names, colors)
		for i := range s.Players {
			s.Players[i].Name, s.Players[i].Color = names[i], cmp.Or(colors[i], s.Players[i].Color)
		}
	})
	return enough
}
