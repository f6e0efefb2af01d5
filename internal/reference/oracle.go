// Package reference states the spiral game as plainly as it can be stated, and makes random
// scenarios. Tests hold every fast path against it.
package reference

import (
	"truce/internal/spiral"
	"truce/sim"
)

// Play returns the cell taken at each move. Move m is made by player m modulo their number.
func Play(s sim.Scenario, moves int) []int64 {
	shape := spiral.Shape(s.Board)
	riders := make([][]spiral.Point, len(s.Players))
	occupied := map[spiral.Point]bool{}
	closedTo := map[spiral.Point]sim.PlayerSet{}
	tried := make([]int64, len(s.Players)) // a closed cell stays closed, so nobody looks twice
	taken := make([]int64, moves)
	for move := range taken {
		i := move % len(s.Players)
		at := shape.At(tried[i])
		for occupied[at] || closedTo[at].Has(i) || ridden(s, riders, at, i) {
			tried[i]++
			at = shape.At(tried[i])
		}
		if s.Players[i].Piece.Rides() != nil {
			riders[i] = append(riders[i], at)
		}
		occupied[at], taken[move] = true, tried[i]
		for _, o := range s.Players[i].Piece.Offsets() {
			closedTo[at.Add(spiral.Point(o))] |= s.Players[i].Threatens
		}
	}
	return taken
}

func ridden(s sim.Scenario, riders [][]spiral.Point, at spiral.Point, victim int) bool {
	for i, p := range s.Players {
		for _, from := range riders[i] {
			if p.Threatens.Has(victim) && p.Piece.Attacks(sim.Offset{X: at.X - from.X, Y: at.Y - from.Y}) {
				return true
			}
		}
	}
	return false
}

// Owners returns the player on each occupied cell after some moves.
func Owners(s sim.Scenario, moves int) map[spiral.Point]int {
	owners := map[spiral.Point]int{}
	for move, cell := range Play(s, moves) {
		owners[spiral.Shape(s.Board).At(cell)] = move % len(s.Players)
	}
	return owners
}
