package sim

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"truce/internal/text"
)

// leapers lists the named pieces. Each leap has X ≤ Y, and the first name is the usual one.
var leapers = []struct {
	leap  Offset
	names []string
}{
	{Offset{1, 2}, []string{"knight"}},
	{Offset{0, 1}, []string{"vazir", "wazir"}},
	{Offset{1, 1}, []string{"fers", "ferz"}},
	{Offset{0, 2}, []string{"satrap", "dabbaba"}},
	{Offset{2, 2}, []string{"aspbad", "alfil", "elephant"}},
	{Offset{0, 3}, []string{"spehbed", "dromedary", "threeleaper"}},
	{Offset{1, 3}, []string{"camel"}},
	{Offset{2, 3}, []string{"zebra"}},
	{Offset{3, 3}, []string{"marzban", "tripper"}},
	{Offset{1, 4}, []string{"giraffe"}},
	{Offset{3, 4}, []string{"antelope"}},
	{Offset{3, 5}, []string{"eland"}},
}

const king, kingSum = "king", "vazir+fers"

// riders lists the pieces that attack along lines, the one with the most first.
var riders = []struct {
	name  string
	lines uint8
}{{"queen", 0b1111}, {"rook", 0b0011}, {"bishop", 0b1100}}

// PieceNames returns the usual name of every named piece of the board, riders last.
func (b Board) PieceNames() []string {
	var names []string
	for _, l := range leapers {
		names = append(names, l.names[0])
	}
	names = append(names, king)
	if b == Square {
		names = append(names, "rook", "bishop", "queen")
	}
	return names
}

var errRiderOnHex = errors.New("rooks, bishops and queens play only on the square board")

// ParsePiece reads a name such as "knight", a leaper such as "2,3", or a sum such as "knight+rook".
// The leaper a,b goes a steps one way, and b steps after the board's smallest turn.
func (b Board) ParsePiece(s string) (Piece, error) {
	var piece Piece
	var offsets []Offset
	terms := strings.Split(text.Fold(s), "+")
	for i := 0; i < len(terms); i++ {
		term := text.Tidy(terms[i])
		if lines := riderLines(term); lines != 0 && b == Hex {
			return Piece{}, errRiderOnHex
		} else if lines != 0 {
			piece.lines |= lines
		} else if term == king {
			terms = append(terms, strings.Split(kingSum, "+")...)
		} else if leap, err := parseLeap(term, s); err != nil {
			return Piece{}, err
		} else {
			offsets = append(offsets, b.Images(leap)...)
		}
	}
	return piece.WithOffsets(offsets)
}

func riderLines(name string) uint8 {
	for _, r := range riders {
		if r.name == name {
			return r.lines
		}
	}
	return 0
}

var leapSyntax = regexp.MustCompile(`^\(? ?(-?\d{1,9}) ?, ?(-?\d{1,9}) ?\)?$`)

func parseLeap(term, whole string) (Offset, error) {
	if digits := leapSyntax.FindStringSubmatch(term); digits != nil {
		// The syntax admits only numbers that fit.
		x, _ := strconv.Atoi(digits[1])
		y, _ := strconv.Atoi(digits[2])
		return Offset{x, y}, nil
	}
	known := Square.PieceNames()
	for _, l := range leapers {
		if slices.Contains(l.names, strings.NewReplacer(" ", "", "-", "").Replace(term)) {
			return l.leap, nil
		}
		known = append(known, l.names[1:]...)
	}
	if term == "" || strings.ContainsAny(term, "0123456789,") {
		return Offset{}, fmt.Errorf(`%q is not a piece; write one like "knight", "2,3" or "knight+fers"`, text.Shorten(whole, 80))
	}
	return Offset{}, text.Unknown("piece", term, known)
}

// PieceName returns what ParsePiece reads as p, or "" if p is not a sum of leapers and riders.
func (b Board) PieceName(p Piece) string {
	for _, o := range p.offsets {
		if !p.leapsTo(b.rotated(o)) || !p.leapsTo(Offset{o.Y, o.X}) {
			return ""
		}
	}
	var terms []string
	var named []Offset
	for _, l := range leapers {
		if p.leapsTo(l.leap) {
			terms, named = append(terms, l.names[0]), append(named, l.leap)
		}
	}
	for _, o := range p.offsets {
		if 0 <= o.X && o.X <= o.Y && !slices.Contains(named, o) {
			terms = append(terms, fmt.Sprintf("%d,%d", o.X, o.Y))
		}
	}
	for _, r := range riders {
		if p.lines == r.lines {
			terms = slices.Insert(terms, 0, r.name)
		}
	}
	return strings.Replace(strings.Join(terms, "+"), kingSum, king, 1)
}
