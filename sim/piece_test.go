package sim_test

import (
	"testing"

	"truce/sim"
)

func TestPieceNames(t *testing.T) {
	for _, c := range []struct {
		name      string
		offsets   int
		spellings []string
	}{
		{"knight", 8, []string{"1,2", "(2, 1)", "-1,2", "knight+knight"}},
		{"fers", 4, []string{"1,1", "ferz"}},
		{"vazir", 4, []string{"1,0", "wazir"}},
		{"camel", 8, []string{"1,3"}},
		{"zebra", 8, []string{"2,3"}},
		{"antelope", 8, []string{"3,4"}},
		{"satrap", 4, []string{"2,0", "dabbaba"}},
		{"aspbad", 4, []string{"2,2", "alfil", "elephant"}},
		{"spehbed", 4, []string{"3,0", "dromedary", "threeleaper", "Three-Leaper"}},
		{"marzban", 4, []string{"3,3", "tripper"}},
		{"eland", 8, []string{"3,5"}},
		{"giraffe", 8, []string{"1,4"}},
		{"king", 8, []string{"fers + vazir"}},
		{"queen", 0, []string{"rook+bishop", "Queen+rook"}},
		{"rook+knight", 8, []string{"1,2 + ROOK"}},
		{"knight+king+2,64", 24, []string{"64,2+King+1,2"}},
	} {
		for _, spelling := range append(c.spellings, c.name) {
			p, err := sim.Square.ParsePiece(spelling)
			if err != nil || sim.Square.PieceName(p) != c.name || len(p.Offsets()) != c.offsets {
				t.Errorf("%q is %q with %d offsets (%v), want %q with %d", spelling, sim.Square.PieceName(p), len(p.Offsets()), err, c.name, c.offsets)
			}
		}
	}
}

func TestPinwheelHasNoName(t *testing.T) {
	p, err := sim.NewPiece([]sim.Offset{{1, 2}, {-2, 1}, {-1, -2}, {2, -1}})
	if err != nil || sim.Square.PieceName(p) != "" {
		t.Errorf("half a knight is called %q (%v)", sim.Square.PieceName(p), err)
	}
}
