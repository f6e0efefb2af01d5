package atlas

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"truce/internal/text"
	"truce/sim/board"
	"truce/sim/grid"
)

// Qualities are what is measured of a board, each from 0 to 1.
type Qualities struct {
	// Order is the share of sampled 8×8 windows that repeat another.
	Order float64 `json:"order"`
	// Density is the share of cells that is occupied, on the rings that are finished.
	Density float64 `json:"density"`
	// Balance is the fewest pieces that a player has on those rings, over the most.
	Balance float64 `json:"balance"`
	// Separation is the share of pieces in those windows that are alone with their own player's.
	Separation float64 `json:"separation"`
}

func measure(b *board.Board) (q Qualities) {
	rings := max(b.SettledRings(), 1)
	var pieces []int64
	var all int64
	for player := range b.Standings() {
		pieces = append(pieces, b.PiecesInside(player, rings))
		all += pieces[player]
	}
	q.Density = float64(all) / float64(b.Shape().RingStart(rings))
	q.Balance = float64(slices.Min(pieces)) / float64(max(slices.Max(pieces), 1))
	q.Order, q.Separation = readWindows(b, rings)
	return q
}

func readWindows(b *board.Board, rings int) (order, separation float64) {
	const side, mostAcross = 8, 32
	if b.Shape() == grid.Hex {
		rings /= 2 // so that the rhombus lies within the hexagon
	}
	across := max(min(2*(rings-1)/side, mostAcross), 1)
	pitch := max(2*(rings-1)/across/side*side, side)
	seen := map[[side * side]uint8]bool{}
	var pieces, apart float64
	for i := range across * across {
		var window [side * side]uint8
		corner := grid.Point{X: i%across*pitch - across*pitch/2, Y: i/across*pitch - across*pitch/2}
		for row := range side {
			b.Row(window[side*row:][:side], corner.Add(grid.Point{Y: row}))
		}
		seen[window] = true
		var players uint64
		var held float64
		for _, code := range window {
			if code != 0 {
				players, held = players|1<<code, held+1
			}
		}
		if pieces += held; bits.OnesCount64(players) == 1 {
			apart += held
		}
	}
	return 1 - float64(len(seen))/float64(across*across), apart / math.Max(pieces, 1)
}

// Sorting names an order of entries.
type Sorting string

// Sortings lists every Sorting. The first is by number, and the others put the highest value first.
func Sortings() []Sorting {
	return []Sorting{"number", "order", "chaos", "density", "balance", "separation"}
}

// UnmarshalText reads a sorting's name.
func (s *Sorting) UnmarshalText(name []byte) error {
	return text.OneOf(s, "quality", string(name), Sortings()...)
}

// Of returns the quality by which an entry is sorted.
func (s Sorting) Of(e Entry) float64 {
	switch s {
	case "order":
		return e.Order
	case "chaos":
		return 1 - e.Order
	case "density":
		return e.Density
	case "balance":
		return e.Balance
	case "separation":
		return e.Separation
	}
	return 0
}

// Arrange returns entries in an order. With collapse, the lowest-numbered of identical boards stands for all.
func Arrange(entries []Entry, by Sorting, collapse bool) (arranged []Entry) {
	first := map[string]int{}
	for _, e := range slices.SortedFunc(slices.Values(entries), func(a, b Entry) int { return a.Number - b.Number }) {
		if i, seen := first[e.BoardHash]; seen && collapse {
			arranged[i].Duplicates++
		} else {
			first[e.BoardHash], arranged = len(arranged), append(arranged, e)
		}
	}
	slices.SortStableFunc(arranged, func(a, b Entry) int { return cmp.Compare(by.Of(b), by.Of(a)) })
	return arranged
}
