package leaping

import "math/bits"

// leap plays up to some rounds at once, if every player is sure to go on with the pattern of its last
// run. That is so while each cell has the same pieces around it as the cell one block earlier had when it
// was decided. docs/proofs.md gives the argument.
func (e *Engine) leap(rounds int64) {
	history, shortest := 0, endless
	for i := range e.players {
		p := &e.players[i]
		last, pieces := p.trail.lastRun(), p.trail.pieces
		if pieces == 0 || pieces != last.pattern&lowBits(bits.Len64(pieces)) {
			return
		}
		perBlock := count(last.pattern)
		history = max(history, perBlock)
		shortest = min(shortest, (p.block-last.start)*perBlock+count(pieces))
	}
	if shortest <= history { // someone has not kept its pattern for long enough
		return
	}
	n := int(min(rounds, endless))
	for i := 0; i < len(e.players) && n >= history; i++ {
		p := &e.players[i]
		n = min(n, e.periodicPieces(p))
		for _, v := range p.victims {
			n = min(n, e.roundsApart(p, v.player, history))
		}
	}
	if n < history {
		return
	}
	for i := range e.players {
		e.repeatPattern(&e.players[i], n)
	}
	for i := range e.players {
		e.rereadBlock(&e.players[i])
	}
	e.moves += int64(n) * int64(len(e.players))
	e.work.Leaps++
}

// periodicPieces returns how many more pieces of its pattern a player can place before the end of a run,
// or another side, comes within reach. The last run of a trail counts as endless.
func (e *Engine) periodicPieces(p *player) int {
	from := e.next(p) - e.size - e.reach
	if from <= e.reach-p.ring() {
		return 0
	}
	fromBlock, end := e.blockOf(from), p.ring()-e.reach
	for i := range p.sources {
		s := &p.sources[i]
		following := s.trail.runAt(fromBlock, s.cursor) + 1
		if following < len(s.trail.runs) {
			end = min(end, s.trail.runs[following].start*e.size)
		}
	}
	end -= e.reach
	block, pattern := e.blockOf(end), p.trail.lastRun().pattern
	return (block-p.block)*count(pattern) + count(pattern&lowBits(end-block*e.size)) - count(p.trail.pieces)
}

// roundsApart limits a leap for neighbors of different speeds, who must stay out of each other's reach from
// history rounds ago to its end.
func (e *Engine) roundsApart(behind, ahead *player, history int) int {
	if e.next(behind) > e.next(ahead) {
		behind, ahead = ahead, behind
	}
	p, q := count(behind.trail.lastRun().pattern), count(ahead.trail.lastRun().pattern)
	// Each is always within a block of where its mean speed would put it, and one move is at most a block.
	room, closing := (e.next(ahead)-e.next(behind)-3*e.size-e.reach)*p*q, e.size*(q-p)
	switch {
	case p == q:
		return endless
	case room < 0 || room+history*closing < 0:
		return 0
	case closing < 0:
		return endless
	}
	return room / closing
}

// repeatPattern gives a player some more pieces of its last run.
func (e *Engine) repeatPattern(p *player, pieces int) {
	pattern := p.trail.lastRun().pattern
	last := count(p.trail.pieces) + pieces - 1
	p.block += last / count(pattern)
	p.trail.open, p.trail.pieces = p.block, firstSetBits(pattern, last%count(pattern)+1)
}

// rereadBlock finds the cells that a player can still take in its block.
func (e *Engine) rereadBlock(p *player) {
	e.readBlock(p, p.block)
	p.free &^= lowBits(bits.Len64(p.trail.pieces))
}
