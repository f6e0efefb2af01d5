package engine

import (
	"math/bits"

	"truce/sim/grid"
)

// A rider attacks whole lines, so it is the lines that are kept, and not their cells. Each player has a
// set of closed lines for each heading. Along a side of the spiral the cells cross one line after another,
// so 64 of them are looked up at once.

// Headings are the directions of lines. Bit i of Rule.Lines stands for Headings[i]. The last two are only for hexagons.
var Headings = [6]grid.Point{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}, {X: 1, Y: -2}, {X: 2, Y: -1}}

// headingsOf returns how many of Headings a board has.
func headingsOf(shape grid.Shape) int {
	if shape == grid.Hex {
		return len(Headings)
	}
	return 4
}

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

// lineWords returns the length of a set that holds the lines through a ring, and as many more each way as from reads.
func lineWords(shape grid.Shape, ring int) int {
	if shape == grid.Hex {
		ring += 64
	}
	return 2 * (2*ring/64 + 3)
}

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

// from returns 64 lines from one on, going up or down by 1 or 2. On hexagons a side crosses every other line of a bishop.
func (s *lineSet) from(line, step int) uint64 {
	at := int64(line + 32*len(s.words))
	switch step {
	case 1:
		return wordAt(s.words, at)
	case -1:
		return bits.Reverse64(wordAt(s.words, at-63))
	}
	return evenBits(s.from(line, step/2)) | evenBits(s.from(line+32*step, step/2))<<32
}

// evenBits packs bits 0, 2, 4 and so on into the lower half of a word.
func evenBits(word uint64) uint64 {
	word &= 0x5555555555555555
	word = (word | word>>1) & 0x3333333333333333
	word = (word | word>>2) & 0x0f0f0f0f0f0f0f0f
	word = (word | word>>4) & 0x00ff00ff00ff00ff
	word = (word | word>>8) & 0x0000ffff0000ffff
	return (word | word>>16) & 0x00000000ffffffff
}

// closedInARow returns a number of lines, from one on and with a step as in from, that are all closed. The first 64 must be.
func (s *lineSet) closedInARow(line, step int) int {
	if step == 2 || step == -2 {
		if s.from(line, step/2) != allBits {
			return 64
		}
		return max(s.closedInARow(line, step/2)/2, 64)
	}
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
	at := e.shape.At(cell)
	for heading := range members(uint32(p.Lines)) {
		for victim := range members(p.Victims) {
			e.lines[headingsOf(e.shape)*victim+heading].add(lineThrough(at, heading))
		}
	}
}

// firstOffLines returns a player's first free cell in a game with riders, which may be many rings on.
func (e *Batched) firstOffLines(player int) int64 {
	p := &e.players[player]
	for {
		at := e.shape.At(p.Next)
		ring, headings := e.shape.RingOf(at), headingsOf(e.shape)
		e.cover(ring)
		if len(e.lines[0].words) < lineWords(e.shape, ring) {
			for i := range e.lines {
				e.lines[i] = newLineSet(e.lines[i].resized(lineWords(e.shape, 2*ring)))
			}
		}
		place := e.shape.Locate(at)
		passed := e.countClosed(p, e.lines[headings*player:][:headings], at, place)
		p.Next += int64(passed)
		if passed < place.Ahead {
			return p.Next
		}
	}
}

// countClosed returns how many cells in a row, from one to the end of its side, are closed to a player.
func (e *Batched) countClosed(p *player, closed []lineSet, at grid.Point, place grid.Place) int {
	var lines, steps [len(Headings)]int
	walk := e.shape.Walk(place.Side)
	for heading := range closed {
		lines[heading], steps[heading] = lineThrough(at, heading), lineThrough(walk, heading)
		if steps[heading] == 0 && closed[heading].from(lines[heading], 1)&1 != 0 {
			return place.Ahead
		}
	}
	for passed, stride := 0, 0; passed < place.Ahead; passed += stride {
		var closedCells uint64
		stride = 64
		for heading, step := range steps[:len(closed)] {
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
