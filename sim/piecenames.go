package sim

import (
	"fmt"
	"slices"
	"strings"
)

// leapers lists the pieces that have a usual name. Each leap has X ≤ Y.
var leapers = []struct {
	name string
	leap Offset
}{
	{"knight", Offset{1, 2}},
	{"vazir", Offset{0, 1}},
	{"fers", Offset{1, 1}},
	{"satrap", Offset{0, 2}},
	{"aspbad", Offset{2, 2}},
	{"spehbed", Offset{0, 3}},
	{"camel", Offset{1, 3}},
	{"zebra", Offset{2, 3}},
	{"marzban", Offset{3, 3}},
	{"giraffe", Offset{1, 4}},
	{"antelope", Offset{3, 4}},
	{"eland", Offset{3, 5}},
}

const king, kingSum = "king", "vazir+fers"

// aliases maps the other names of pieces to what they stand for.
var aliases = map[string]string{
	king: kingSum, "guard": kingSum, "gnu": "knight+camel", "amazon": "queen+knight",
	"wazir": "vazir", "ferz": "fers", "dabbaba": "satrap", "alfil": "aspbad", "elephant": "aspbad",
	"dromedary": "spehbed", "threeleaper": "spehbed", "tripper": "marzban",
	"stag": "2,4", "commuter": "4,4", "fourleaper": "0,4",
}

// riders lists the pieces that attack along lines, with their lines on each board. On hexagons they are Glinski's.
var riders = []struct {
	name  string
	lines [2]uint8
}{
	{"rook", [...]uint8{Square: 0b0011, Hex: 0b001011}},
	{"bishop", [...]uint8{Square: 0b1100, Hex: 0b110100}},
	{"queen", [...]uint8{Square: 0b1111, Hex: 0b111111}},
}

// riderName returns the name of the board's rider with some lines, or "" if there is none.
func (b Board) riderName(lines uint8) string {
	for _, r := range riders {
		if r.lines[b] == lines {
			return r.name
		}
	}
	return ""
}

// PieceNames returns the usual name of every named piece of the board, riders last.
func (b Board) PieceNames() []string {
	var names []string
	for _, l := range leapers {
		names = append(names, l.name)
	}
	names = append(names, king)
	for _, r := range riders {
		names = append(names, r.name)
	}
	return names
}

// PieceName returns the usual way to write p, which ParsePiece reads, or "" if p is not a sum of leapers and riders.
func (b Board) PieceName(p Piece) string {
	for _, o := range p.offsets {
		if !p.leapsTo(b.rotated(o)) || !p.leapsTo(Offset{o.Y, o.X}) {
			return ""
		}
	}
	var terms []string
	if rider := b.riderName(p.lines); rider != "" {
		terms = append(terms, rider)
	} else if p.lines != 0 {
		return ""
	}
	var named []Offset
	for _, l := range leapers {
		if p.leapsTo(l.leap) {
			terms, named = append(terms, l.name), append(named, l.leap)
		}
	}
	for _, o := range p.offsets {
		if 0 <= o.X && o.X <= o.Y && !slices.Contains(named, o) {
			terms = append(terms, fmt.Sprintf("%d,%d", o.X, o.Y))
		}
	}
	return strings.Replace(strings.Join(terms, "+"), kingSum, king, 1)
}

// TypedName is PieceName, but keeps an alias such as "wazir" or "WF" under which ParsePiece has read p.
func (b Board) TypedName(p Piece) string {
	if p.alias != "" && p.aliasBoard == b {
		return p.alias
	}
	return b.PieceName(p)
}
