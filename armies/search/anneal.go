package search

import (
	"math/rand/v2"
)

// chessboard is the puzzle on a small board, where armies share out whole lines. Annealing it
// finds arrangements with more camps than a walk is likely to put together.
type chessboard struct {
	side   int
	owners [directions][]int // by line
	cells  []int             // by army: the cells of which it owns all four lines
}

// newChessboard returns a board that is all the first army's.
func newChessboard(side, armies int) *chessboard {
	b := &chessboard{side: side, cells: make([]int, armies)}
	b.owners = [directions][]int{make([]int, side), make([]int, side), make([]int, 2*side-1), make([]int, 2*side-1)}
	b.cells[0] = side * side
	return b
}

func (b *chessboard) linesThrough(x, y int) [directions]int {
	return [...]int{x, y, x + y, x - y + b.side - 1}
}

// owner returns the army that has a cell, or nobody.
func (b *chessboard) owner(x, y int) int {
	army := b.owners[columns][x]
	if b.owners[rows][y] != army || b.owners[falling][x+y] != army || b.owners[rising][x-y+b.side-1] != army {
		return Nobody
	}
	return army
}

// count adds step to the armies for each of their cells on a line.
func (b *chessboard) count(d, line, step int) {
	last := b.side - 1
	from, to := 0, last
	if d >= falling {
		from, to = max(0, line-last), min(line, last)
	}
	for i := from; i <= to; i++ {
		x, y := i, line
		switch d {
		case columns:
			x, y = line, i
		case falling:
			y = line - i
		case rising:
			y = i - line + last
		}
		if army := b.owner(x, y); army != Nobody {
			b.cells[army] += step
		}
	}
}

// assign gives a line to an army, and returns who had it.
func (b *chessboard) assign(d, line, army int) (previous int) {
	previous = b.owners[d][line]
	if previous != army {
		b.count(d, line, -1)
		b.owners[d][line] = army
		b.count(d, line, 1)
	}
	return previous
}

// objective rises with every army's cells, and fastest with the smallest's.
func (b *chessboard) objective() (sum float64) {
	fairShare := float64(b.side*b.side) / float64(len(b.cells)*len(b.cells))
	for _, n := range b.cells {
		sum -= fairShare * fairShare / (float64(n) + 0.3*fairShare)
	}
	return sum
}

// anneal returns the anchors of an annealed chessboard.
func anneal(r *rand.Rand, armies int) []Anchor {
	b := newChessboard(2*armies+r.IntN(4*armies), armies)
	objective := b.objective()
	width := float64(b.side) / float64(armies)
	const sweeps = 20
	steps := sweeps * b.side * b.side
	for step := range steps {
		temperature := width * (1 - 0.8*float64(step)/float64(steps)) / 4
		lines := b.linesThrough(r.IntN(b.side), r.IntN(b.side))
		d := r.IntN(directions)
		// Give an army a whole cell, or one line, which is often best joined to its neighbor.
		army, first, last := r.IntN(armies), 0, directions-1
		if r.IntN(4) > 0 {
			first, last = d, d
			if r.IntN(2) == 0 {
				army = b.owners[d][min(max(lines[d]+2*r.IntN(2)-1, 0), len(b.owners[d])-1)]
			}
		}
		var previous [directions]int
		for d := first; d <= last; d++ {
			previous[d] = b.assign(d, lines[d], army)
		}
		if next := b.objective(); next > objective-temperature*r.ExpFloat64() {
			objective = next
			continue
		}
		for d := first; d <= last; d++ {
			b.assign(d, lines[d], previous[d])
		}
	}
	var anchors []Anchor
	cell := 1 / float64(b.side)
	for i := range b.side * b.side {
		if x, y := i%b.side, i/b.side; b.owner(x, y) != Nobody {
			anchors = append(anchors, RoundAnchor(b.owner(x, y), (float64(x)+0.5)*cell, (float64(y)+0.5)*cell, cell/3))
		}
	}
	for army, n := range b.cells {
		if n == 0 {
			anchors = append(anchors, UncrowdedAnchor(r, anchors, army))
		}
	}
	return anchors
}
