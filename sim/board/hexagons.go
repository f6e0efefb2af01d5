package board

import (
	"image"
	"math"

	"truce/sim/grid"
)

// hexSamples are spread over a pixel so that no two share a row or a column.
var hexSamples = func() (samples [8][2]float64) {
	for i := range samples {
		samples[i] = [2]float64{(float64(i) + 0.5) / 8, (float64(i*3%8) + 0.5) / 8}
	}
	return samples
}()

// addHexagons is addSquares for hexagons. They fit no grid of pixels, so they cannot be added up whole,
// and each pixel gets the mean of some samples. From afar each sample is a block of about half a pixel.
func (d *Drawer) addHexagons(sums *pageSums, page image.Rectangle, table *colorTable) (occupied bool) {
	const weight = 1.0 / float32(len(hexSamples)<<fractionBits)
	m := d.mapping
	s := sampler{Drawer: d, table: table, level: d.board.levelWithin(m.Step * 0.8), place: image.Pt(math.MaxInt, 0)}
	s.height, s.shift = patchShape(s.level)
	rim := float64(d.board.Radius()) + 1 + 2*m.Step
	for y := range page.Dy() {
		for x := range page.Dx() {
			left, top := m.Left+float64(page.Min.X+x)*m.Step, m.Top-float64(page.Min.Y+y)*m.Step
			if grid.Hex.Distance(left, top) < rim {
				r, g, b := s.pixel(left, top).channels()
				sums[y][x] = pixelSum{[3]float32{weight * r, weight * g, weight * b}, 1}
				occupied = true
			}
		}
	}
	return occupied
}

// sampler reads single blocks.
type sampler struct {
	*Drawer
	table                *colorTable
	level, height, shift int
	place                image.Point // of the node last read
	blocks               *patch      // its blocks, or nil if it is empty
}

type patchKey struct {
	node  id
	table *colorTable
}

func (s *sampler) pixel(left, top float64) (sum packedColor) {
	step := s.mapping.Step
	if step < 0.25 { // most pixels lie within one cell
		p := grid.Hex.Nearest(left+step/2, top-step/2)
		if x, y := grid.Hex.Center(p); max(math.Abs(left+step/2-x), math.Abs(top-step/2-y)) < 0.36-step/2 {
			return s.at(p) * packedColor(len(hexSamples))
		}
	}
	for _, sample := range &hexSamples {
		sum += s.at(grid.Hex.Nearest(left+sample[0]*step, top-sample[1]*step))
	}
	return sum
}

func (s *sampler) at(p grid.Point) packedColor {
	p = grid.Hex.Slot(p)
	if block := 1 << s.level; block > 1 { // a block that reached into a gap would be paler than the board
		switch {
		case p.Y > 0 && p.X > 0:
			p.X = max(p.X, p.Y+2*block)
		case p.Y < 0 && p.X < 0:
			p.X = min(p.X, p.Y-2*block)
		case p.Y > 0:
			p.X = min(p.X, -block)
		}
	}
	col, row := (p.X-1)>>s.level, -p.Y>>s.level
	if place := image.Pt(col>>s.shift, row>>s.shift); place != s.place {
		s.place, s.blocks = place, s.patchOf(s.board.tree.node(s.height, place.X, place.Y))
	}
	if s.blocks == nil {
		return s.table[0] << fractionBits
	}
	return s.blocks[row&(1<<s.shift-1)][col&(1<<s.shift-1)]
}

func (s *sampler) patchOf(n id) *patch {
	const maxKept = 256
	key := patchKey{n, s.table}
	p := s.patches[key]
	if p != nil || n == 0 {
		return p
	}
	if s.patches == nil {
		s.patches = map[patchKey]*patch{}
	}
	for other, unused := range s.patches {
		if len(s.patches) == maxKept {
			p = unused
			delete(s.patches, other)
		}
		break
	}
	if p == nil {
		p = new(patch)
	}
	p.fill(&s.board.tree.storeSet, n, s.level, 0, 1<<s.shift, s.table)
	s.patches[key] = p
	return p
}
