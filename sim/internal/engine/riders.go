package engine

import (
	"math/bits"

	"truce/sim/grid"
)

// A rider attacks whole lines, so it is the lines that are kept, and not their cells. Each player has a
// set of closed lines for each heading. Along a side of the spiral the cells cross one line after another,
// so 64 of them are looked up at once.

// Headings are the directions of lines. Bit i of Rule.Lines stands for Headings[i].
var Headings = [4]grid.Point{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}}

// lineThrough numbers the lines of a heading.
func lineThrough(p grid.Point, heading int) int {
	return p.X*Headings[heading].Y - p.Y*Headings[heading].X
}

// lineSet has a bit for each line, with line 0 in the middle.
type lineSet []uint64

// lineWords returns the length of a set that holds the lines through a ring, and a word more each way.
func lineWords(ring int) int { return 2 * (2*ring/64 + 3) }

func (s lineSet) resized(words int) lineSet {
	other := make(lineSet, words)
	copy(other[max(words-len(s), 0)/2:], s[max(len(s)-words, 0)/2:])
	return other
}

func (s lineSet) add(line int) {
	at := line + 32*len(s)
	s[at>>6] |= 1 << (at & 63)
}

// from returns 64 lines from one on, going up or down.
func (s lineSet) from(line, step int) uint64 {
	at := int64(line + 32*len(s))
	if step > 0 {
		return wordAt(s, at)
	}
	return bits.Reverse64(wordAt(s, at-63))
}

// closeLines closes the lines of a player's new piece to its victims.
func (e *Batched) closeLines(p *player, cell int64) {
	at := grid.At(cell)
	for heading := range members(uint32(p.Lines)) {
		for victim := range members(p.Victims) {
			lineSet(e.lines[len(Headings)*victim+heading]).add(lineThrough(at, heading))
		}
	}
}

var sideWalk = [4]grid.Point{grid.Right: {Y: 1}, grid.Top: {X: -1}, grid.Left: {Y: -1}, grid.Bottom: {X: 1}}

// firstOffLines returns a player's first free cell in a game with riders, which may be many rings on.
func (e *Batched) firstOffLines(player int) int64 {
	p := &e.players[player]
	for {
		at := grid.At(p.Next)
		e.cover(at.Ring())
		if len(e.lines[0]) < lineWords(at.Ring()) {
			for i, set := range e.lines {
				e.lines[i] = lineSet(set).resized(lineWords(2 * at.Ring()))
			}
		}
		place := grid.Locate(at)
		passed := e.countClosed(p, e.lines[len(Headings)*player:], at, place)
		p.Next += int64(passed)
		if passed < place.Ahead {
			return p.Next
		}
	}
}

// countClosed returns how many cells in a row, from one to the end of its side, are closed to a player.
func (e *Batched) countClosed(p *player, closed [][]uint64, at grid.Point, place grid.Place) int {
	var lines, steps [len(Headings)]int
	for heading := range Headings {
		lines[heading], steps[heading] = lineThrough(at, heading), lineThrough(sideWalk[place.Side], heading)
		if steps[heading] == 0 && lineSet(closed[heading]).from(lines[heading], 1)&1 != 0 {
			return place.Ahead
		}
	}
	for passed := 0; passed < place.Ahead; passed += 64 {
		var closedCells uint64
		for heading := 0; heading < len(Headings) && closedCells != allBits; heading++ {
			if step := steps[heading]; step != 0 {
				closedCells |= lineSet(closed[heading]).from(lines[heading]+step*passed, step)
			}
		}
		if closedCells == allBits {
			continue
		}
		for _, plane := range p.Blocked {
			closedCells |= wordAt(e.band.planes[plane], place.Cell+int64(passed)-e.band.base<<6)
		}
		if closedCells != allBits {
			return min(passed+bits.TrailingZeros64(^closedCells), place.Ahead)
		}
	}
	return place.Ahead
}
