package leaping

import "math/bits"

// report tells the observer of the pieces that a player has placed on its side since it was last told.
func (e *Engine) report(p *player) {
	from := p.reported
	if p.trail.pieces != 0 {
		p.reported = p.trail.open*e.size + bits.Len64(p.trail.pieces)
	}
	if e.observe != nil {
		e.eachStretch(p.trail, cellAt(p.side, 0), from, p.reported, func(first int64, words []uint64) {
			e.observe(p.index, first, words)
		})
	}
}

// eachStretch gives the pieces of a trail from one cell up to another as an engine.Observer takes them.
// The cell t has the number origin+t. Long empty runs are left out.
func (e *Engine) eachStretch(t *trail, origin int64, from, to int, visit func(first int64, words []uint64)) {
	const maxGap, maxWords = 8, 1 << 11 // in words
	var first int64
	words := e.words[:0]
	flush := func() {
		for len(words) > 0 && words[len(words)-1] == 0 {
			words = words[:len(words)-1]
		}
		if len(words) > 0 {
			visit(first, words)
		}
		words = words[:0]
	}
	add := func(startBlock, endBlock int, pattern uint64) {
		start, end := origin+int64(max(startBlock*e.size, from)), origin+int64(min(endBlock*e.size, to))
		for pattern != 0 && start < end {
			if len(words) >= maxWords || start-first > 64*int64(len(words)+maxGap) {
				flush()
			}
			if len(words) == 0 {
				first = start &^ 63
			}
			stop := min(end, start+64*maxWords)
			words = append(words, make([]uint64, int(stop-first+63)/64-len(words))...)
			phase := int(start-origin) - startBlock*e.size
			fill(words, int(start-first), int(stop-first), pattern, e.size, phase)
			start = stop
		}
	}
	for i, run := range t.runs {
		add(run.start, t.endOf(i), run.pattern)
	}
	add(t.open, t.open+1, t.pieces)
	flush()
	e.words = words
}

// fill repeats a pattern of some size over the bits from one up to another, after which all are clear.
// The first of them gets bit phase of the pattern, modulo its size.
func fill(words []uint64, from, to int, pattern uint64, size, phase int) {
	for width := size; width < 64; width *= 2 {
		pattern |= pattern << width
	}
	words = words[from/64 : (to+63)/64]
	before := words[0]
	phase = (phase + 64*size - from%64) % size
	done := min(size, len(words)) // size words hold a whole number of patterns
	for i := range done {
		words[i] = pattern>>phase | pattern<<(size-phase)
		phase = (phase + 64) % size
	}
	for done < len(words) {
		done += copy(words[done:], words[:done])
	}
	words[0] = words[0]&^lowBits(from%64) | before
	words[len(words)-1] &= lowBits((to-1)%64 + 1)
}
