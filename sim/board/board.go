// Package board keeps the pieces of a spiral game, and turns them into pixels at any scale.
//
// A board is a quadtree of 64×64 tiles whose nodes never change. Equal nodes are shared, so a
// settled pattern costs next to nothing, and a snapshot of a growing board costs only its rim.
// Nodes are kept in pages, which go to the disk when memory is short.
//
// A Run plays a game (run.go) on one of the engines (switcher.go). Its recorder collects the new
// pieces in rings of tiles (tilering.go), and joins those into ever larger nodes (nodering.go). The
// rings that some player has not yet left are the rim; the rest is settled. A Drawer turns nodes
// into pixels (draw.go).
//
// Inside the package a cell is addressed as in an image, by col = x-1 and row = -y. Every
// square from -a to a-1 in both is then a prefix of the spiral. A hexagonal board is kept in its
// slots (see grid.Shape).
package board

import (
	"slices"

	"truce/sim"
	"truce/sim/grid"
	"truce/sim/internal/paged"
)

// Board is a game after some number of moves. It never changes, so any goroutine may read it.
type Board struct {
	shape     grid.Shape
	riders    bool
	standings []sim.Standing
	tree      tree
	counts    []ringCounts
	pool      *paged.Pool
	latest    *Board      // the board from which At made this one, or nil
	proved    *provedPart // the pieces beyond those in the tree, or nil
}

// Err returns an error if the disk has failed the board, so that parts of it may be missing.
func (b *Board) Err() error { return b.pool.Lost() }

// Shape returns the shape of the cells.
func (b *Board) Shape() grid.Shape { return b.shape }

// GPUSupported reports whether the board is drawn from its nodes alone: it is square, without riders, and played.
func (b *Board) GPUSupported() bool { return b.shape == grid.Square && !b.riders && b.proved == nil }

// Standings returns each player's standing, in turn order.
func (b *Board) Standings() []sim.Standing { return slices.Clone(b.standings) }

// Moves returns the number of pieces on the board.
func (b *Board) Moves() int64 {
	var moves int64
	for _, s := range b.standings {
		moves += s.Pieces
	}
	return moves
}

// LastMove returns who moved last and where, unless the board is empty.
func (b *Board) LastMove() (player int, cell int64, ok bool) {
	moves := b.Moves()
	if moves == 0 {
		return 0, 0, false
	}
	player = int((moves - 1) % int64(len(b.standings)))
	return player, b.standings[player].LastCell, true
}

// Radius returns the outermost ring that holds a piece.
func (b *Board) Radius() int {
	var highest int64
	for _, s := range b.standings {
		highest = max(highest, s.LastCell)
	}
	return b.shape.Ring(highest)
}

// Region returns the smallest region around cell 0 that holds every piece.
func (b *Board) Region() grid.Region { return b.shape.Within(b.Radius()) }

// SettledRings returns the number of rings, from ring 0, that no later move can change.
func (b *Board) SettledRings() int {
	lowest := b.standings[0].LastCell
	for _, s := range b.standings {
		lowest = min(lowest, s.LastCell)
	}
	return b.shape.Ring(lowest + 1)
}

// SameRun reports whether two boards come from one Run, and so agree on the rings settled in both.
func (b *Board) SameRun(other *Board) bool { return b.pool == other.pool }

// Owner returns the player whose piece stands at p, if any.
func (b *Board) Owner(p grid.Point) (player int, occupied bool) {
	var code [1]uint8
	b.Row(code[:], p)
	return int(code[0]) - 1, code[0] != 0
}

// Row fills codes with the cells from p rightward: 0 for an empty cell, and 1 + the player's
// index for a piece.
func (b *Board) Row(codes []uint8, p grid.Point) {
	if b.proved != nil {
		b.provedRow(codes, p)
		return
	}
	// The slots of a row break off to one side of x = 0.
	left := min(max(-p.X, 0), len(codes))
	middle := min(left+1, len(codes))
	if b.shape == grid.Square || left == len(codes) || p.X > 0 {
		b.slotRow(codes, b.shape.Slot(p))
		return
	}
	b.slotRow(codes[:left], b.shape.Slot(p))
	b.slotRow(codes[left:middle], b.shape.Slot(grid.Point{Y: p.Y}))
	b.slotRow(codes[middle:], b.shape.Slot(grid.Point{X: 1, Y: p.Y}))
}

func (b *Board) slotRow(codes []uint8, p grid.Point) {
	col, row := p.X-1, -p.Y
	for len(codes) > 0 {
		var line [tileSide]uint8
		if n := b.tree.node(0, col>>tileShift, row>>tileShift); n != 0 {
			b.tree.tileOf(n).decodeRow(&line, row&(tileSide-1))
		}
		n := copy(codes, line[col&(tileSide-1):])
		codes, col = codes[n:], col+n
	}
}

// Attacker is a piece that attacks some cell.
type Attacker struct {
	Player int
	At     grid.Point
}

// Attackers returns the pieces that attack p, in turn order of their players. Along a line it
// finds only the nearest each way.
func (b *Board) Attackers(p grid.Point, s sim.Scenario) []Attacker {
	var attackers []Attacker
	for i, player := range s.Players {
		for _, o := range player.Piece.Offsets() {
			from := p.Add(grid.Point{X: -o.X, Y: -o.Y})
			if owner, _ := b.Owner(from); owner == i {
				attackers = append(attackers, Attacker{i, from})
			}
		}
		for _, step := range player.Piece.Rides() {
			if from, found := b.nearestAlong(p, grid.Point(step), i); found && !slices.Contains(attackers, Attacker{i, from}) {
				attackers = append(attackers, Attacker{i, from})
			}
		}
	}
	return attackers
}

// nearestAlong returns a player's first piece on the way from p. On the square board it skips empty tiles.
func (b *Board) nearestAlong(p, step grid.Point, player int) (at grid.Point, found bool) {
	stay := func(within, step int) int { // how many steps it takes to leave a tile
		return [3]int{within&(tileSide-1) + 1, tileSide, tileSide - within&(tileSide-1)}[step+1]
	}
	radius, ring := b.Radius(), b.shape.RingOf(p)
	for n := max(1, (ring-radius)/b.shape.RingOf(step)); n <= ring+radius; n++ {
		at = grid.Point{X: p.X + n*step.X, Y: p.Y + n*step.Y}
		if col, row := at.X-1, -at.Y; b.shape == grid.Square && b.tree.node(0, col>>tileShift, row>>tileShift) == 0 {
			n += min(stay(col, step.X), stay(row, -step.Y)) - 1
		} else if owner, _ := b.Owner(at); owner == player {
			return at, true
		}
	}
	return at, false
}
