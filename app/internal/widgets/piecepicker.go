package widgets

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/internal/count"
	"truce/sim"
)

// The grid's radius steps through these.
var gridRadii = []int{3, 5, 8, 12, 20, 32, sim.MaxReach}

// PiecePicker offers the named pieces, a grid for a piece of one's own, and a field to type one.
type PiecePicker struct {
	widget.BaseWidget
	onChanged func(sim.Piece)

	named []sim.Piece
	cards []*tile
	grid  *pieceGrid
	typed *Entry
	note  *widget.Label
}

// NewPiecePicker returns a picker that shows a player's piece, and reports each change at once.
func NewPiecePicker(player Token, piece sim.Piece, onChanged func(sim.Piece)) *PiecePicker {
	p := &PiecePicker{onChanged: onChanged, typed: NewEntry(), note: widget.NewLabel("")}
	for _, name := range sim.PieceNames() {
		named, _ := sim.ParsePiece(name) // a listed name always parses
		p.named = append(p.named, named)
		p.cards = append(p.cards, newTile(fyne.NewSize(62, 64), cardFace(named), func() { p.pick(named, nil) }))
	}
	p.grid = newPieceGrid(func(offsets []sim.Offset) { p.pick(sim.NewPiece(offsets)) })
	p.grid.token, p.grid.radius, p.grid.symmetric = player, 5, piece.Name() != "" || len(piece.Offsets()) == 0
	p.typed.PlaceHolder = "or type: 2,7 or knight+fers"
	p.typed.OnSubmitted = func(s string) { p.pick(sim.ParsePiece(s)) }
	p.note.Wrapping = fyne.TextWrapWord
	p.show(piece)
	p.ExtendBaseWidget(p)
	return p
}

func cardFace(piece sim.Piece) func(*sketch) {
	return func(s *sketch) {
		const board = 45
		radius := max(2, reach(piece.Offsets()...))
		side := math.Floor(board / float64(2*radius+1))
		whole := side * float64(2*radius+1)
		d := diagram{complex(math.Floor((s.width-whole)/2), 3+math.Floor((board-whole)/2)), side, radius}
		d.drawBoard(s)
		d.mark(s, piece.Offsets(), theme.Color(theme.ColorNamePrimary))
		s.disc(d.middle(), side/2, color.Black)
		s.text(piece.Name(), complex(s.width/2, board+11), 11, theme.Color(theme.ColorNameForeground))
	}
}

// CreateRenderer implements fyne.Widget.
func (p *PiecePicker) CreateRenderer() fyne.WidgetRenderer {
	cards := container.NewGridWithColumns(5)
	for _, card := range p.cards {
		cards.Add(card)
	}
	symmetric := widget.NewCheck("Symmetric", func(on bool) { p.grid.symmetric = on })
	symmetric.Checked = p.grid.symmetric
	tools := container.NewVBox(
		layout.NewSpacer(),
		symmetric,
		widget.NewButton("Clear", func() { p.pick(sim.Piece{}, nil) }),
		widget.NewButton("Larger grid", func() { p.resizeGrid(1) }),
		widget.NewButton("Smaller grid", func() { p.resizeGrid(-1) }),
		layout.NewSpacer(),
	)
	return widget.NewSimpleRenderer(container.NewBorder(cards, container.NewVBox(p.typed, p.note), nil, tools, p.grid))
}

func (p *PiecePicker) resizeGrid(steps int) {
	at, _ := slices.BinarySearch(gridRadii, p.grid.radius)
	p.fitGrid(gridRadii[min(max(at+steps, 0), len(gridRadii)-1)])
}

// fitGrid gives the grid at least a radius, and enough to show the whole piece.
func (p *PiecePicker) fitGrid(radius int) {
	at, _ := slices.BinarySearch(gridRadii, max(radius, reach(p.grid.piece.Offsets()...)))
	p.grid.radius = gridRadii[at]
	p.grid.Refresh()
}

func (p *PiecePicker) pick(piece sim.Piece, err error) {
	if err != nil {
		ShowNote(p.note, Sentence(err), widget.DangerImportance)
		return
	}
	p.show(piece)
	p.onChanged(piece)
}

func (p *PiecePicker) show(piece sim.Piece) {
	for i, card := range p.cards {
		card.choose(p.named[i].Equal(piece))
	}
	p.grid.piece = piece
	p.fitGrid(p.grid.radius)
	p.typed.SetText(piece.Name())
	attacks := count.Of(int64(len(piece.Offsets())), "cell")
	ShowNote(p.note, fmt.Sprintf("Attacks %s. Click the grid to change them.", attacks), widget.MediumImportance)
}
