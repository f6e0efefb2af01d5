// This file holds the kinds that follow the order of play.

package sequence

import "truce/sim"

func termPerMove(term func(piece) int64) func(*generator) sim.Observer {
	return func(g *generator) sim.Observer {
		return inOrderOfPlay(g.players(), func(p piece) { g.out.add(term(p)) })
	}
}

func (g *generator) steps() sim.Observer {
	step := differencesOf(g.out.add)
	return inOrderOfPlay(g.players(), func(p piece) { step(p.cell) })
}

func (g *generator) differences() sim.Observer {
	var firstPlayers int64
	return inOrderOfPlay(g.players(), func(p piece) {
		if p.player == 0 {
			firstPlayers = p.cell
		} else {
			g.out.add(p.cell - firstPlayers)
		}
	})
}

// recordSums adds up a score for each move: onRecord if it takes the highest cell so far, and otherwise a fixed one.
func (g *generator) recordSums(onRecord func(piece) int64, otherwise int64) sim.Observer {
	highest, sum := int64(-1), int64(0)
	return inOrderOfPlay(g.players(), func(p piece) {
		if p.cell > highest {
			highest = p.cell
			sum += onRecord(p)
		} else {
			sum += otherwise
		}
		g.out.add(sum)
	})
}

func (g *generator) records() sim.Observer { return g.recordSums(func(piece) int64 { return 1 }, -1) }

func (g *generator) signedRecords() sim.Observer { return g.recordSums(piece.sign, 0) }
