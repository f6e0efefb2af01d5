package play

import (
	"math/bits"

	"truce/internal/engine"
	"truce/sim/grid"
)

// How a dispatch left a game, as play.comp numbers it.
const (
	paused = 4 + iota
	trailFull
	bandFull
	cutShort
)

// gameRecord is the kernel's Game. Its cells are numbered modulo 2³².
type gameRecord struct {
	status uint32
	left   uint32 // the moves that are still wanted
	turn   uint32
	_      uint32 // the kernel's own count of the moves to play one by one before trying a batch
	clean  uint32 // the end of the cells that the band holds

	firstPlayer, players, leapsAt, leaps, reach uint32
	bandAt, planes, planeWords                  uint32 // planeWords is a power of two
}

// playerRecord is the kernel's Player.
type playerRecord struct {
	next, last  uint32
	ring        uint32 // of next, or an earlier one
	straightEnd uint32
	trailStart  uint32 // the cell of its trail's first bit
	trailing    uint32 // 1 if its trail holds a piece

	victims, attacks uint32
	blocked          uint32 // bit i for plane i+1; plane 0 blocks everyone
	firstLeap, leaps uint32
}

// whole returns the full number of a cell that is at most the player's next.
func (p *playerRecord) whole(cell uint32) int64 {
	start := grid.RingStart(int(p.ring))
	return start + int64(p.next-uint32(start)) - int64(p.next-cell)
}

// roll is some games as the kernel finds them, apart from their bands.
type roll struct {
	games     []gameRecord
	players   []playerRecord
	leaps     []uint32
	bandWords int
}

// add appends a game. Its band has room to grow to twice its length at least.
func (m *roll) add(s engine.State) {
	const fewestWords = 1 << 10
	first, end := s.Span()
	planeWords := max(fewestWords, 1<<bits.Len64(uint64(end-first)/16))
	g := gameRecord{
		turn: uint32(s.Moves % int64(len(s.Seats))), clean: uint32(end), reach: uint32(s.Reach),
		firstPlayer: uint32(len(m.players)), players: uint32(len(s.Seats)), leapsAt: uint32(len(m.leaps)),
		bandAt: uint32(m.bandWords), planes: uint32(len(s.Planes)), planeWords: uint32(planeWords),
	}
	for i, seat := range s.Seats {
		p := playerRecord{
			next: uint32(seat.Next), last: uint32(seat.Last), ring: uint32(grid.Ring(seat.Next)), straightEnd: uint32(seat.Next),
			victims: seat.Victims, attacks: uint32(seat.Attacks), firstLeap: g.leaps, leaps: uint32(len(seat.Leaps)),
		}
		for _, plane := range seat.Blocked[1:] {
			p.blocked |= 1 << (plane - 1)
		}
		for _, leap := range seat.Leaps {
			m.leaps = append(m.leaps, uint32(leap.X+64)|uint32(leap.Y+64)<<8|uint32(i)<<16)
		}
		g.leaps += p.leaps
		m.players = append(m.players, p)
	}
	m.games = append(m.games, g)
	m.bandWords += len(s.Planes) * planeWords
}

func (m *roll) playersOf(game int) []playerRecord {
	g := &m.games[game]
	return m.players[g.firstPlayer:][:g.players]
}

// eachArc calls visit for the two stretches of the band buffer that hold some words of a circular
// plane, the first of which starts at cell.
func (g *gameRecord) eachArc(plane int, cell int64, words []uint32, visit func(at int, words []uint32)) {
	length := int(g.planeWords)
	start, at := int(g.bandAt)+plane*length, int(cell/32%int64(length))
	split := min(len(words), length-at)
	visit(start+at, words[:split])
	visit(start, words[split:])
}
