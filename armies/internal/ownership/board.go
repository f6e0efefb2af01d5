// Package ownership shares out the lines of a chessboard among armies, and counts the squares of
// which an army owns all four lines. Queens on those squares are at peace.
//
// Giving a line away takes a few instructions, however long the line is. Along any line, the lines
// of another direction pass by in order: one by one or two by two, and forward or backward. So for
// each pair of directions, an army keeps a set of bits that lists its lines of the second direction
// in the order in which the lines of the first meet them. Its squares on a line are then the bits
// that are set in three such sets, each read from the line's first square on.
package ownership

import "math/bits"

const (
	// MaxSize is the most squares on a side: a line's squares must fit in a word.
	MaxSize = 64
	// Directions is the number of a square's lines: its column, its row, and its falling and rising diagonals.
	Directions = 4
	// Nobody is the owner of a square whose lines belong to several armies.
	Nobody = -1
)

// alongLine is the step from one square of a line to the next, by direction.
var alongLine = [Directions]struct{ x, y int }{{0, 1}, {1, 0}, {1, -1}, {1, 1}}

// Board is a chessboard whose lines all have an owner. Only Assign may change it.
type Board struct {
	Size    int
	Owners  [Directions][]int // by line
	Squares []int             // by army

	lines [Directions][]line
	sets  []lineSets // by army
}

// lineSets holds 128 bits for each pair of directions, and a spare word to read past the last.
type lineSets [2*Directions*Directions + 1]uint64

// line says where a line is in an army's lineSets.
type line struct {
	squares  uint64               // a bit for each of its squares
	listed   [Directions - 1]uint // its own bit, in the set of each other direction
	crossing [Directions - 1]uint // the bits of the other lines through its first square
}

// NewBoard returns a board that is all the first army's.
func NewBoard(size, armies int) *Board {
	b := &Board{Size: size, Squares: make([]int, armies), sets: make([]lineSets, armies)}
	b.Squares[0] = size * size
	for d, count := range [Directions]int{size, size, 2*size - 1, 2*size - 1} {
		b.Owners[d], b.lines[d] = make([]int, count), make([]line, count)
	}
	for square := range size * size { // by columns, so that each line's squares come in order
		through := b.LinesThrough(square/size, square%size)
		for d := range Directions {
			l := &b.lines[d][through[d]]
			if l.squares == 0 {
				for i := range l.listed {
					other := (d + 1 + i) % Directions
					l.listed[i], l.crossing[i] = bitOf(other, d, through[d]), bitOf(d, other, through[other])
				}
				b.sets[0].toggle(l)
			}
			l.squares = l.squares<<1 | 1
		}
	}
	return b
}

// bitOf returns where a line of direction d is listed in the set for the lines of direction along.
func bitOf(along, d, line int) uint {
	step := alongLine[along]
	stride := [Directions]int{step.x, step.y, step.x + step.y, step.x - step.y}[d]
	if stride%2 == 0 {
		line = line%2*64 + line/2
	}
	if stride < 0 {
		line = 127 - line
	}
	return uint((along*Directions+d)*128 + line)
}

func (s *lineSets) toggle(l *line) {
	for _, bit := range l.listed {
		s[bit/64] ^= 1 << (bit % 64)
	}
}

// count returns how many squares of a line have their three other lines in the sets.
func (s *lineSets) count(l *line) int {
	return bits.OnesCount64(l.squares & s.from(l.crossing[0]) & s.from(l.crossing[1]) & s.from(l.crossing[2]))
}

// from returns the 64 bits that start at one.
func (s *lineSets) from(bit uint) uint64 {
	word := bit / 64 % uint(len(s)-1) // which changes nothing, but spares the bounds checks
	return s[word]>>(bit%64) | s[word+1]<<1<<(63-bit%64)
}

// LinesThrough returns the lines through a square, by direction.
func (b *Board) LinesThrough(x, y int) [Directions]int {
	return [...]int{x, y, x + y, x - y + b.Size - 1}
}

// Owner returns the army that owns all four lines of a square, or Nobody.
func (b *Board) Owner(x, y int) int {
	army := b.Owners[0][x]
	for d, line := range b.LinesThrough(x, y) {
		if b.Owners[d][line] != army {
			return Nobody
		}
	}
	return army
}

// Worth returns how many squares an army has on a line, or would have if it owned the line.
func (b *Board) Worth(d, line, army int) int { return b.sets[army].count(&b.lines[d][line]) }

// Assign gives a line to an army, and returns who had it.
func (b *Board) Assign(d, line, army int) (previous int) {
	previous = b.Owners[d][line]
	if previous != army {
		l := &b.lines[d][line]
		b.Owners[d][line] = army
		b.Squares[previous] -= b.sets[previous].count(l)
		b.Squares[army] += b.sets[army].count(l)
		b.sets[previous].toggle(l)
		b.sets[army].toggle(l)
	}
	return previous
}
