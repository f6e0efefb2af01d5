package sim

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"truce/internal/text"
)

// Offset leads from a piece to a cell that it attacks.
type Offset struct{ X, Y int }

// Piece is a way of attacking. It cannot be changed, and its zero value attacks nothing.
type Piece struct {
	offsets []Offset // sorted, without repeats
}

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

// PieceNames returns the usual name of every named piece.
func PieceNames() []string {
	var names []string
	for _, l := range leapers {
		names = append(names, l.names[0])
	}
	return append(names, king)
}

// NewPiece returns the piece that attacks exactly these offsets.
func NewPiece(offsets []Offset) (Piece, error) {
	for _, o := range offsets {
		if o == (Offset{}) {
			return Piece{}, errors.New("the offset [0, 0] is the piece's own cell")
		}
		if min(o.X, o.Y) < -MaxReach || max(o.X, o.Y) > MaxReach {
			return Piece{}, fmt.Errorf("the offset [%d, %d] is beyond the limit of %d cells", o.X, o.Y, MaxReach)
		}
	}
	sorted := slices.Compact(slices.SortedFunc(slices.Values(offsets), compareOffsets))
	if len(sorted) > MaxOffsets {
		return Piece{}, fmt.Errorf("the piece has %d offsets; the limit is %d", len(sorted), MaxOffsets)
	}
	return Piece{sorted}, nil
}

func compareOffsets(a, b Offset) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) }

// ParsePiece reads a name such as "knight", a leaper such as "2,3", or a sum such as "knight+fers".
func ParsePiece(s string) (Piece, error) {
	var offsets []Offset
	terms := strings.Split(text.Fold(s), "+")
	for i := 0; i < len(terms); i++ {
		term := text.Tidy(terms[i])
		if term == king {
			terms = append(terms, strings.Split(kingSum, "+")...)
			continue
		}
		leap, err := parseLeap(term, s)
		if err != nil {
			return Piece{}, err
		}
		offsets = append(offsets, leap.Images()...)
	}
	return NewPiece(offsets)
}

var leapSyntax = regexp.MustCompile(`^\(? ?(-?\d{1,9}) ?, ?(-?\d{1,9}) ?\)?$`)

func parseLeap(term, whole string) (Offset, error) {
	if digits := leapSyntax.FindStringSubmatch(term); digits != nil {
		// The syntax admits only numbers that fit.
		x, _ := strconv.Atoi(digits[1])
		y, _ := strconv.Atoi(digits[2])
		return Offset{x, y}, nil
	}
	known := []string{king}
	for _, l := range leapers {
		if slices.Contains(l.names, strings.NewReplacer(" ", "", "-", "").Replace(term)) {
			return l.leap, nil
		}
		known = append(known, l.names...)
	}
	switch {
	case term == "rook" || term == "bishop" || term == "queen":
		return Offset{}, fmt.Errorf("a %s attacks along lines, and this Truce plays only leapers", term)
	case term == "" || strings.ContainsAny(term, "0123456789,"):
		return Offset{}, fmt.Errorf(`%q is not a piece; write one like "knight", "2,3" or "knight+fers"`, text.Shorten(whole, 80))
	}
	return Offset{}, text.Unknown("piece", term, known)
}

// Images returns o and its rotations and reflections, without repeats.
func (o Offset) Images() []Offset {
	var images []Offset
	for range 4 {
		for _, image := range []Offset{o, {o.Y, o.X}} {
			if !slices.Contains(images, image) {
				images = append(images, image)
			}
		}
		o = Offset{-o.Y, o.X}
	}
	return images
}

// Offsets returns the cells that the piece attacks from (0, 0).
func (p Piece) Offsets() []Offset { return slices.Clone(p.offsets) }

// Attacks reports whether the piece attacks the cell at an offset.
func (p Piece) Attacks(o Offset) bool {
	_, found := slices.BinarySearchFunc(p.offsets, o, compareOffsets)
	return found
}

// Equal reports whether two pieces attack the same cells.
func (p Piece) Equal(other Piece) bool { return slices.Equal(p.offsets, other.offsets) }

// Name returns what ParsePiece reads as p, or "" if p is not a sum of leapers.
func (p Piece) Name() string {
	for _, o := range p.offsets {
		if !p.Attacks(Offset{-o.Y, o.X}) || !p.Attacks(Offset{o.Y, o.X}) {
			return ""
		}
	}
	var terms []string
	var named []Offset
	for _, l := range leapers {
		if p.Attacks(l.leap) {
			terms, named = append(terms, l.names[0]), append(named, l.leap)
		}
	}
	for _, o := range p.offsets {
		if 0 <= o.X && o.X <= o.Y && !slices.Contains(named, o) {
			terms = append(terms, fmt.Sprintf("%d,%d", o.X, o.Y))
		}
	}
	return strings.Replace(strings.Join(terms, "+"), kingSum, king, 1)
}
