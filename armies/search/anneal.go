package search

import (
	"math/rand/v2"
)

// lattice is the puzzle on a small chessboard, where armies share out whole lines. Annealing it
// finds arrangements with more camps than hops are likely to put together.
type lattice struct {
	side   int
	owners [directions][]int // by line
	cells  []int             // by army: the cells of which it owns all four lines
}

// newLattice returns a board that is all the first army's.
func newLattice(side, armies int) *lattice {
	b := &lattice{side: side, cells: make([]int, armies)}
	b.owners = [directions][]int{make([]int, side), make([]int, side), make([]int, 2*side-1), make([]int, 2*side-1)}
	b.cells[0] = side * side
	return b
}

func (b *lattice) linesThrough(x, y int) [directions]int {
	return [...]int{x, y, x + y, x - y + b.side - 1}
}

// owner returns the army that has a cell, or nobody.
func (b *lattice) owner(x, y int) int {
	army := b.owners[columns][x]
	if b.owners[rows][y] != army || b.owners[falling][x+y] != army || b.owners[rising][x-y+b.side-1] != army {
		return nobody
	}
	return army
}

// count adds step to the armies for each of their cells on a line.
func (b *lattice) count(d, line, step int) {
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
		if army := b.owner(x, y); army != nobody {
			b.cells[army] += step
		}
	}
}

// give hands a line to an army, and returns who had it.
func (b *lattice) give(d, line, army int) (loser int) {
	if loser = b.owners[d][line]; loser != army {
		b.count(d, line, -1)
		b.owners[d][line] = army
		b.count(d, line, 1)
	}
	return loser
}

// merit rises with every army's cells, and fastest with the smallest's.
func (b *lattice) merit() (sum float64) {
	fair := float64(b.side*b.side) / float64(len(b.cells)*len(b.cells))
	for _, n := range b.cells {
		sum -= fair * fair / (float64(n) + 0.3*fair)
	}
	return sum
}

// anneal returns the sites of an annealed lattice.
func anneal(r *rand.Rand, armies int) []site {
	b := newLattice(2*armies+r.IntN(4*armies), armies)
	merit := b.merit()
	width := float64(b.side) / float64(armies)
	const sweeps = 20
	steps := sweeps * b.side * b.side
	for step := range steps {
		heat := width * (1 - 0.8*float64(step)/float64(steps)) / 4
		lines := b.linesThrough(r.IntN(b.side), r.IntN(b.side))
		d := r.IntN(directions)
		// Give an army a whole cell, or one line, which is often best joined to its neighbor.
		army, first, last := r.IntN(armies), 0, directions-1
		if r.IntN(4) > 0 {
			if first, last = d, d; r.IntN(2) == 0 {
				army = b.owners[d][min(max(lines[d]+2*r.IntN(2)-1, 0), len(b.owners[d])-1)]
			}
		}
		var losers [directions]int
		for d := first; d <= last; d++ {
			losers[d] = b.give(d, lines[d], army)
		}
		if next := b.merit(); next > merit-heat*r.ExpFloat64() {
			merit = next
			continue
		}
		for d := first; d <= last; d++ {
			b.give(d, lines[d], losers[d])
		}
	}
	var sites []site
	cell := 1 / float64(b.side)
	for i := range b.side * b.side {
		if x, y := i%b.side, i/b.side; b.owner(x, y) != nobody {
			sites = append(sites, roundSite(b.owner(x, y), (float64(x)+0.5)*cell, (float64(y)+0.5)*cell, cell/3))
		}
	}
	for army, n := range b.cells {
		if n == 0 {
			sites = append(sites, outpost(r, sites, army))
		}
	}
	return sites
}
