package board

import (
	"image"
	"math"
	"math/bits"

	"truce/sim/grid"
)

// hexSamples are spread over a pixel so that no two share a row or a column.
var hexSamples = func() (samples [8][2]float64) {
	for i := range samples {
		samples[i] = [2]float64{(float64(i) + 0.5) / 8, (float64(i*3%8) + 0.5) / 8}
	}
	return samples
}()

// drawHexagons gives each pixel the mean of some samples. Hexagons fit no grid of pixels, so unlike
// squares they cannot be added up whole. From afar each sample is a block of about half a pixel.
func (d *Drawer) drawHexagons(dst *image.RGBA, page image.Rectangle) {
	m, tree := d.mapping, &d.board.tree
	level := min(max(bits.Len(uint(m.Step*0.8))-1, 0), tree.height+tileShift-summaryShift)
	s := sampler{Drawer: d, level: level, place: image.Pt(math.MaxInt, 0)}
	s.height, s.shift = patchShape(level)
	rim := float64(d.board.Radius()) + 1 + 2*m.Step
	for y := page.Min.Y; y < page.Max.Y; y++ {
		out := dst.Pix[dst.PixOffset(page.Min.X, y):]
		for x := page.Min.X; x < page.Max.X; x, out = x+1, out[4:] {
			var sum packedColor
			if left, top := m.Left+float64(x)*m.Step, m.Top-float64(y)*m.Step; grid.Hex.Distance(left, top) < rim {
				sum = s.pixel(left, top)
			}
			sum = (sum + 128*eachChannel) >> 8 // eight samples, with five bits after the point
			*(*[4]uint8)(out) = [4]uint8{^uint8(sum), ^uint8(sum >> channelBits), ^uint8(sum >> (2 * channelBits)), 0xff}
		}
	}
}

// sampler reads single blocks.
type sampler struct {
	*Drawer
	level, height, shift int
	place                image.Point // of the node last read
	blocks               *patch      // its blocks, or nil if it is empty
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
		return 0
	}
	return s.blocks[row&(1<<s.shift-1)][col&(1<<s.shift-1)]
}

func (s *sampler) patchOf(n id) *patch {
	const maxKept = 256
	p := s.patches[n]
	if p != nil || n == 0 {
		return p
	}
	if s.patches == nil {
		s.patches = map[id]*patch{}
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
	p.fill(&s.board.tree.storeSet, n, s.level, 0, 1<<s.shift, s.colorTable)
	s.patches[n] = p
	return p
}
