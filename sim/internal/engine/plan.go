package engine

const (
	// maxWindow keeps a batch's scratch space in the processor's first cache.
	maxWindow = 1 << 15
	// maxRaceWindow is smaller because a racer's window is read whole, used or not.
	maxRaceWindow = 1 << 13

	// A gap narrower than closeGap cells for each player, up to maxCloseGap, would allow only
	// batches that cost more to plan than to race.
	closeGap    = 32
	maxCloseGap = 512
)

// plan sizes each player's window so that nothing done in one window touches another, apart
// from the contacts too close to cut, whose players it marks as racers. Every player must be
// at its first free cell.
func (e *Engine) plan(b *batch) {
	lowest, highest := e.players[0].next, int64(0)
	for i := range e.players {
		p, w := &e.players[i], &b.windows[i]
		w.first, w.size = p.next, min(p.straightEnd-p.next, maxWindow)
		w.racing, w.strikes = false, w.strikes[:0]
		lowest, highest = min(lowest, p.next), max(highest, p.next)
	}
	for i := range e.players {
		p, w := &e.players[i], &b.windows[i]
		for j := range i {
			b.separate(w, &b.windows[j], 0)
		}
		for _, shift := range p.shifts {
			if lands := w.first + shift; lands+w.size <= lowest || lands >= highest+maxWindow {
				continue
			}
			for j := range members(p.Victims) {
				if j == i && shift < 0 {
					continue // a player never returns to the cells behind it
				}
				if victim := &b.windows[j]; !b.separate(w, victim, shift) {
					w.strikes = append(w.strikes, victim.bitOf(w.first&^63+shift))
				}
			}
		}
	}
}

// separate keeps the cells of source, moved by shift, out of target. It shortens whichever of
// the two trails the other, so that it ends where the leader begins. If they are too close for
// that, it makes both racers and returns false.
func (b *batch) separate(source, target *window, shift int64) bool {
	switch gap := target.first - (source.first + shift); {
	case gap >= b.closeGap:
		source.size = min(source.size, gap)
	case gap <= -b.closeGap:
		target.size = min(target.size, -gap)
	default:
		source.racing, target.racing = true, true
		return false
	}
	return true
}
