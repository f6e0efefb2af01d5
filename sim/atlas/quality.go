package atlas

import (
	"math"
	"math/bits"
	"slices"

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
	// Separation is the share of pieces in those windows whose window holds no other player's.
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
	q.Order, q.Separation = sampleWindows(b, rings)
	return q
}

// sampleWindows samples windows of 8×8 cells, evenly spaced over the finished rings.
func sampleWindows(b *board.Board, rings int) (order, separation float64) {
	const side, mostAcross = 8, 32
	if b.Shape() == grid.Hex {
		rings /= 2 // so that the rhombus lies within the hexagon
	}
	across := max(min(2*(rings-1)/side, mostAcross), 1)
	spacing := max(2*(rings-1)/across/side*side, side)
	seen := map[[side * side]uint8]bool{}
	var pieces, unmixed float64
	for i := range across * across {
		var window [side * side]uint8
		corner := grid.Point{X: i%across*spacing - across*spacing/2, Y: i/across*spacing - across*spacing/2}
		for row := range side {
			b.Row(window[side*row:][:side], corner.Add(grid.Point{Y: row}))
		}
		seen[window] = true
		var players uint64
		var occupied float64
		for _, code := range window {
			if code != 0 {
				players |= 1 << code
				occupied++
			}
		}
		pieces += occupied
		if bits.OnesCount64(players) == 1 {
			unmixed += occupied
		}
	}
	return 1 - float64(len(seen))/float64(across*across), unmixed / math.Max(pieces, 1)
}
