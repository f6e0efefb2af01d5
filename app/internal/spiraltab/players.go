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
	tab       *Tab
	addButton *controls.Button
}

type playerRow struct {
	content                *fyne.Container
	tag                    controls.NameTag
	pieceCount             *widget.Label
	piece                  *controls.Button
	earlier, later, remove *controls.Button
}

func (r *playerRow) Content() fyne.CanvasObject { return r.content }

func newPlayerList(t *Tab, below fyne.CanvasObject) *playerList {
	l := &playerList{tab: t}
	l.addButton = t.page.Controls.Button("Add player", theme.ContentAddIcon(), "Add a player (A)", l.add)
	l.PlayerList = controls.NewPlayerList(t.page.Window.Canvas(), l.newRow, layout.NewVBoxLayout(), below, 290)
	return l
}

func (l *playerList) add() {
	if len(l.Rows) == sim.MaxPlayers {
		l.tab.page.Status.SetNotice(fmt.Sprintf("A scenario has at most %d players", sim.MaxPlayers))
		return
	}
	l.tab.change("", edit.AddPlayer)
	l.ShowLast()
}

func (l *playerList) newRow(i int) *playerRow {
	t := l.tab
	small := func(icon fyne.Resource, hint string, apply func(*sim.Scenario)) *controls.Button {
		b := t.page.Controls.Button("", icon, hint, func() { t.change("", apply) })
		b.Importance = widget.LowImportance
		return b
	}
	r := &playerRow{
		pieceCount: &widget.Label{Alignment: fyne.TextAlignTrailing, SizeName: theme.SizeNameCaptionText},
		piece:      t.page.Controls.Button("", nil, "Choose this player's piece", func() { l.askPiece(i) }),
		earlier:    small(theme.MoveUpIcon(), "Move earlier in the turn order", func(s *sim.Scenario) { edit.SwapPlayers(s, i, i-1) }),
		later:      small(theme.MoveDownIcon(), "Move later in the turn order", func(s *sim.Scenario) { edit.SwapPlayers(s, i, i+1) }),
		remove:     small(theme.CancelIcon(), "Remove this player", func(s *sim.Scenario) { edit.RemovePlayer(s, i) }),
	}
	r.tag = controls.NewNameTag(t.page.Window.Canvas(), func() { l.askColor(i) }, func(name string) {
		t.change(fmt.Sprint("name ", i), func(s *sim.Scenario) { s.Players[i].Name = name })
	}, t.editor.EndGesture)
	t.page.Controls.Name("Player color", r.tag.Badge)
	t.page.Controls.Name("Player name", r.tag.Field)
	const narrow = 22
	order := container.New(layout.NewCustomPaddedHBoxLayout(0),
		controls.Sized(narrow, 0, r.earlier), controls.Sized(narrow, 0, r.later), controls.Sized(narrow, 0, r.remove))
	r.content = container.NewBorder(nil, nil, r.tag.Badge,
		container.NewHBox(controls.Sized(88, 0, r.piece), controls.Sized(82, 0, r.pieceCount), order), r.tag.Field)
	return r
}

func (l *playerList) show(s sim.Scenario) {
	l.SetLength(len(s.Players))
	for i, badge := range badges(s) {
		r := l.Rows[i]
		r.tag.SetBadge(badge)
		if label := text.Shorten(s.PieceName(i), 11); label != r.piece.Text {
			r.piece.SetText(label)
		}
		r.earlier.SetEnabled(i > 0)
		r.later.SetEnabled(i < len(l.Rows)-1)
		r.remove.SetEnabled(len(l.Rows) > 1)
	}
	l.addButton.SetEnabled(len(l.Rows) < sim.MaxPlayers)
}

func (l *playerList) showCounts(standings []sim.Standing) {
	for i, r := range l.Rows[:min(len(l.Rows), len(standings))] {
		number := count.Full(standings[i].Pieces)
		if standings[i].Pieces >= 1e9 { // more digits would not fit
			number = count.Short(float64(standings[i].Pieces))
		}
		controls.ShowText(r.pieceCount, number)
	}
}

func (l *playerList) askColor(i int) {
	t := l.tab
	t.page.Dialogs.AskColor(l.Rows[i].tag.Badge, palette.PlayerColors, t.scenario().Players[i].Color, func(c color.RGBA) {
		t.change("", func(s *sim.Scenario) { edit.SetColor(s, i, c) })
	})
}

// askPiece covers the sidebar and not the board, so that each click shows its effect.
func (l *playerList) askPiece(i int) {
	t := l.tab
	badge := badges(t.scenario())[i]
	picker := widgets.NewPiecePicker(badge, t.scenario().Board, t.scenario().Players[i].Piece, func(p sim.Piece) {
		t.change("", func(s *sim.Scenario) { s.Players[i].Piece = p })
	})
	done := &widget.Button{Text: "Done", Importance: widget.HighImportance, OnTapped: t.page.Dialogs.ClosePopUp}
	t.page.Controls.Name("Piece picker", picker)
	t.page.Controls.Name("Done", done)
	title := controls.Heading(badge.Name + "'s piece")
	title.Truncation = fyne.TextTruncateEllipsis
	content := container.NewBorder(container.NewBorder(nil, nil, nil, controls.Sized(64, 0, done), title), nil, nil, nil, picker)
	sidebar := t.sidebar.content
	t.page.Dialogs.PopUp(content, fyne.CurrentApp().Driver().AbsolutePositionForObject(sidebar), sidebar.Size().Min(fyne.NewSize(shell.SidebarWidth, 720)))
}

func (t *Tab) useSafeColors() (enough bool) {
	t.change("", func(s *sim.Scenario) {
		names, colors := s.Names(), make([]color.RGBA, len(s.Players))
		enough = palette.MakeSafe(names, colors)
		for i := range s.Players {
			s.Players[i].Name = names[i]
			s.Players[i].Color = cmp.Or(colors[i], s.Players[i].Color)
		}
	})
	return enough
}
