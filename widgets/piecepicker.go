package widgets

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"truce/internal/count"
	"truce/sim"
	"truce/sim/grid"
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
func NewPiecePicker(player PlayerBadge, board sim.Board, piece sim.Piece, onChanged func(sim.Piece)) *PiecePicker {
	p := &PiecePicker{onChanged: onChanged, typed: NewEntry(), note: widget.NewLabel("")}
	for _, name := range board.PieceNames() {
		named, _ := board.ParsePiece(name) // a listed name always parses
		p.named = append(p.named, named)
		p.cards = append(p.cards, newTile(fyne.NewSize(56, 64), cardFace(board, named), func() { p.pick(named, nil) }))
	}
	p.grid = newPieceGrid(board, func(offsets []sim.Offset) { p.pick(p.grid.piece.WithOffsets(offsets)) })
	p.grid.token, p.grid.radius, p.grid.symmetric = player, 5, board.PieceName(piece) != "" || len(piece.Offsets()) == 0
	p.typed.PlaceHolder = "or type: 2,7 or knight+fers"
	p.typed.OnSubmitted = func(s string) { p.pick(board.ParsePiece(s)) }
	p.note.Wrapping = fyne.TextWrapWord
	p.show(piece)
	p.ExtendBaseWidget(p)
	return p
}

func cardFace(board sim.Board, piece sim.Piece) func(*sketch) {
	return func(s *sketch) {
		const room = 45
		radius := max(2, reach(board, piece))
		side := math.Floor(room / float64(2*radius+1))
		d := diagram{grid.Shape(board), complex(math.Floor((s.width-side)/2), 3+math.Floor((room-side)/2)) + scaled(1+1i, side/2), side, radius}
		d.draw(s, piece)
		s.disc(d.middle, side/2, color.Black)
		s.text(board.PieceName(piece), complex(s.width/2, room+11), 11, theme.Color(theme.ColorNameForeground))
	}
}

// CreateRenderer implements fyne.Widget.
func (p *PiecePicker) CreateRenderer() fyne.WidgetRenderer {
	cards := container.NewGridWithColumns(6)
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
	at, _ := slices.BinarySearch(gridRadii, max(radius, reach(p.grid.board, p.grid.piece)))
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
	p.typed.SetText(p.grid.board.PieceName(piece))
	attacks := count.Of(int64(len(piece.Offsets())), "cell")
	if rides := len(piece.Rides()); rides > 0 {
		attacks = strings.TrimSuffix(fmt.Sprintf("%d lines and %s", rides/2, attacks), " and 0 cells")
	}
	ShowNote(p.note, fmt.Sprintf("Attacks %s. Click the grid to add or remove cells.", attacks), widget.MediumImportance)
}
