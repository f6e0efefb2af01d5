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
type lineSet struct {
	words []uint64
	// full[0][w] words from w upward are known to be full, and full[1][w] from w downward. Riders
	// soon close nearly all lines, and without this every ring would cost its length.
	full [2][]int32
}

// lineWords returns the length of a set that holds the lines through a ring, and a word more each way.
func lineWords(ring int) int { return 2 * (2*ring/64 + 3) }

func newLineSet(words []uint64) lineSet {
	return lineSet{words, [2][]int32{make([]int32, len(words)), make([]int32, len(words))}}
}

// resized returns a copy of the set's words with another length.
func (s *lineSet) resized(words int) []uint64 {
	other := make([]uint64, words)
	copy(other[max(words-len(s.words), 0)/2:], s.words[max(len(s.words)-words, 0)/2:])
	return other
}

func (s *lineSet) add(line int) {
	at := line + 32*len(s.words)
	s.words[at>>6] |= 1 << (at & 63)
}

// from returns 64 lines from one on, going up or down.
func (s *lineSet) from(line, step int) uint64 {
	at := int64(line + 32*len(s.words))
	if step > 0 {
		return wordAt(s.words, at)
	}
	return bits.Reverse64(wordAt(s.words, at-63))
}

// closedInARow returns a number of lines, from one on, that are all closed. The first 64 must be.
func (s *lineSet) closedInARow(line, step int) int {
	at := line + 32*len(s.words)
	known, inFirstWord := s.full[0], 64-at&63
	if step < 0 {
		known, inFirstWord = s.full[1], at&63+1
	}
	start, count := at>>6+step, 0
	for w := start; w >= 0 && w < len(known) && s.words[w] == allBits; w = start + step*count {
		count += max(int(known[w]), 1)
	}
	known[start] = int32(count)
	return max(inFirstWord+64*count, 64)
}

// closeLines closes the lines of a player's new piece to its victims.
func (e *Batched) closeLines(p *player, cell int64) {
	at := grid.At(cell)
	for heading := range members(uint32(p.Lines)) {
		for victim := range members(p.Victims) {
			e.lines[len(Headings)*victim+heading].add(lineThrough(at, heading))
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
		if len(e.lines[0].words) < lineWords(at.Ring()) {
			for i := range e.lines {
				e.lines[i] = newLineSet(e.lines[i].resized(lineWords(2 * at.Ring())))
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
func (e *Batched) countClosed(p *player, closed []lineSet, at grid.Point, place grid.Place) int {
	var lines, steps [len(Headings)]int
	for heading := range Headings {
		lines[heading], steps[heading] = lineThrough(at, heading), lineThrough(sideWalk[place.Side], heading)
		if steps[heading] == 0 && closed[heading].from(lines[heading], 1)&1 != 0 {
			return place.Ahead
		}
	}
	for passed, stride := 0, 0; passed < place.Ahead; passed += stride {
		var closedCells uint64
		stride = 64
		for heading, step := range steps {
			if step == 0 {
				continue
			}
			line := lines[heading] + step*passed
			word := closed[heading].from(line, step)
			closedCells |= word
			if word == allBits {
				stride = max(stride, closed[heading].closedInARow(line, step))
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
