package hexpicture

import (
	"image/color"
	"math"

	"truce/internal/figure"
	"truce/sim/hex/savanna"
)

// A column of cells is summed in one word: the ground's level, and then the numbers of zebras,
// lions, water cells and collisions.
const (
	countBits = 12
	maxRows   = 255 // the most that cannot overflow a count

	zebraAt, lionAt, waterAt, collisionAt = 1*countBits + 4, 2*countBits + 4, 3*countBits + 4, 4*countBits + 4
)

// packedCounts is what a cell adds to that word, indexed by the cell's second byte.
var packedCounts = func() (table [256]uint64) {
	for i := range table {
		cell := savanna.Cell(i << 8)
		table[i] = [...]uint64{0, 1 << zebraAt, 1 << lionAt, 1 << waterAt}[cell.Kind()]
		if cell.Collided() {
			table[i] |= 1 << collisionAt
		}
	}
	return table
}()

// pixelCounts adds up the cells under one pixel.
type pixelCounts struct{ level, zebras, lions, water, collisions uint64 }

func (p *pixelCounts) add(column uint64) {
	const mask = 1<<countBits - 1
	p.level += column & (1<<zebraAt - 1)
	p.zebras += column >> zebraAt & mask
	p.lions += column >> lionAt & mask
	p.water += column >> waterAt & mask
	p.collisions += column >> collisionAt
}

// cellsUnder returns the cells along one axis that a pixel stands for: none beyond the savanna, and
// otherwise at least one.
func cellsUnder(pixel int, origin, step float64, size int) (from, to int) {
	from, to = int(math.Floor(origin+float64(pixel)*step)), int(math.Floor(origin+float64(pixel+1)*step))
	return min(max(from, 0), size), max(min(max(to, from+1), size), 0)
}

// paintOverview paints a savanna whose cells are too small to draw as hexagons. It reads every cell,
// so that no animal is missed. Pixel (x, y) starts at the column
// left + x·across and the row top + y·down.
func (s Scene) paintOverview(c canvas, left, across, top, down float64) {
	w, ground := s.Savanna, newGroundColors(s.Overlay)
	spans := make([][2]int, c.Rect.Dx())
	for i := range spans {
		spans[i][0], spans[i][1] = cellsUnder(c.Rect.Min.X+i, left, across, w.Width())
	}
	first, end := spans[0][0], spans[len(spans)-1][1]
	// A plain mean would hide a rare species, so each is weighted to cover a share of the picture.
	const share, leastWeight = 0.07, 1.3
	weight := func(population int64) float64 {
		return max(share*float64(w.Width()*w.Height())/float64(population+1), leastWeight)
	}
	zebraWeight, lionWeight := weight(s.Census.Zebra), weight(s.Census.Lion)

	c.eachStrip(func(y, bottom int) {
		scratch, columns, pixels := make([]savanna.Cell, w.Width()), make([]uint64, end-first), make([]pixelCounts, len(spans))
		for ; y < bottom; y++ {
			clear(pixels)
			from, to := cellsUnder(y, top, down, w.Height())
			for chunk := from; chunk < to; chunk += maxRows {
				clear(columns)
				for row := chunk; row < min(chunk+maxRows, to); row++ {
					for i, cell := range w.Row(row, scratch)[first:end] {
						columns[i] += packedCounts[uint8(cell>>8)] + ground.level(cell)
					}
				}
				for i, span := range spans {
					for _, column := range columns[span[0]-first : span[1]-first] {
						pixels[i].add(column)
					}
				}
			}
			for i, span := range spans {
				c.SetRGBA(c.Rect.Min.X+i, y, pixels[i].color((span[1]-span[0])*(to-from), ground, zebraWeight, lionWeight))
			}
		}
	})
}

func (p *pixelCounts) color(cells int, ground *groundColors, zebraWeight, lionWeight float64) color.RGBA {
	if cells == 0 {
		return backgroundColor
	} else if p.collisions > 0 {
		return collisionColor
	}
	each := 1 / float64(cells)
	ink := ground.ramp[int(float64(p.level)*each)]
	if p.water > 0 {
		ink = figure.Mix(ink, waterColor, float64(p.water)*each)
	}
	if p.zebras+p.lions == 0 {
		return ink
	}
	zebras, lions := min(float64(p.zebras)*zebraWeight*each, 1), min(float64(p.lions)*lionWeight*each, 1)
	return figure.Mix(ink, figure.Mix(zebraColor, lionColor, lions/(zebras+lions)), min(zebras+lions, 1))
}
