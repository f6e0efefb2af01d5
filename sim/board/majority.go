// This file draws the majority of a few players from whole numbers of cells. One word holds all their
// counts, so the board is read once. The pictures are those that shadeMajorities gives.

package board

import (
	"image"
	"image/color"
	"iter"
	"math"

	"truce/gpu"
	"truce/sim/grid"
	"truce/sim/internal/paged"
)

// A word of counts has countBits for each of countedPlayers, in place of a packedColor's channels.
const (
	countedPlayers = 5
	countBits      = 12
	countMask      = 1<<countBits - 1
)

// onePiece has the counts of a single cell.
var onePiece = colorTable{0, 1, 1 << countBits, 1 << (2 * countBits), 1 << (3 * countBits), 1 << (4 * countBits)}

type pageCounts [PageSide][PageSide]packedColor

// winnerColors has a pixel's color for each set of players who have the most of it.
type winnerColors [1 << countedPlayers]color.RGBA

func winnerColorsOf(s *gpu.Shading) winnerColors {
	colors := winnerColors{s.Colors[0]}
	for players := 1; players < len(colors); players++ {
		colors[players] = meanColorOf(uint64(players), s)
	}
	return colors
}

// countingParts returns into how many parts a block's side must be cut for each pixel to hold whole
// ones. It returns 0 if the picture cannot be drawn from counts.
func (d *Drawer) countingParts() int {
	if !d.shading.Majority || d.shading.Players > countedPlayers || d.board.shape == grid.Hex || d.board.proved != nil {
		return 0
	}
	for _, parts := range []int{1, 4} {
		side := d.mapping.Step * float64(parts)
		if side*side <= countMask && isUncut(d.mapping, math.Ldexp(1, d.level)/float64(parts)) {
			return parts
		}
	}
	return 0
}

// drawByCounts fills a page, or returns false if all of it is sure to be empty.
func (d *Drawer) drawByCounts(page *image.RGBA) (occupied bool) {
	var counts pageCounts
	fill := func(node id, top, bottom int) { d.patch.fillCounts(&d.board.tree.storeSet, node, d.level, top, bottom) }
	for cols, rows := range d.patchesUnder(page.Rect, fill) {
		d.addCounts(&counts, cols, rows)
		occupied = true
	}
	if occupied {
		for y := range page.Rect.Dy() {
			shadeCounts(page.Pix[y*page.Stride:], counts[y][:page.Rect.Dx()], &d.winnerColors)
		}
	}
	return occupied
}

// fillCounts is fill for counts. Those of blocks smaller than a summary's come out as means, which
// addCounts allows for.
func (p *patch) fillCounts(f *storeSet, node id, level, top, bottom int) {
	height, _ := patchShape(level)
	if height == 0 {
		p.fill(f, node, level, top, bottom, &onePiece)
		return
	}
	if l, summary := f.summaryOf(height, node); height == summaryHeight {
		copyCounts(p, l.counts, summary, top, bottom, 0)
	} else {
		copyCounts(p, l.shares, summary, top, bottom, uint(shareBits-2*level))
	}
}

// copyCounts fills a patch from a summary in which one piece is 1<<pieceBits.
func copyCounts[N uint8 | uint16](p *patch, list *paged.List[N], summary iter.Seq2[int, uint32], top, bottom int, pieceBits uint) {
	for row := top; row < bottom; row++ {
		clear(p[row][:summarySide])
	}
	for player, at := range summary {
		all, one := list.At(at), onePiece[player+1]
		for row := top; row < bottom; row++ {
			counts := &p[row]
			for col, n := range (*[summarySide]N)(all[row*summarySide:]) {
				counts[col] += packedColor(n) >> (pieceBits % 64) * one
			}
		}
	}
}

// addCounts is addPatch for counts.
func (d *Drawer) addCounts(page *pageCounts, cols, rows []span) {
	var stacked [tileSide]packedColor
	var pieceBits uint
	if height, _ := patchShape(d.level); height == 0 {
		pieceBits = uint(fractionBits - 2*d.level)
	}
	for _, r := range rows {
		line := d.patch.stack(&stacked, r, cols)
		counts := &page[r.pixel]
		for i := range cols {
			c := &cols[i]
			counts[c.pixel] += c.total(line) >> (pieceBits % 64) * packedColor(r.parts*c.parts)
		}
	}
}

// shadeCounts fills a row of pixels.
func shadeCounts(out []uint8, row []packedColor, colors *winnerColors) {
	for x, counts := range row {
		of := func(player int) uint32 { return uint32(counts>>(player*countBits)) & countMask }
		a, b, c, d, e := of(0), of(1), of(2), of(3), of(4)
		beaten := max(a, b, c, d, e, 1) - 1 // a winner has more than this
		wins := func(count uint32) uint32 { return (beaten - count) >> 31 }
		color := colors[wins(a)|wins(b)<<1|wins(c)<<2|wins(d)<<3|wins(e)<<4]
		*(*[4]uint8)(out[4*x:]) = [4]uint8{color.R, color.G, color.B, color.A}
	}
}
