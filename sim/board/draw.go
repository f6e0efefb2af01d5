package board

import (
	"image"
	"image/color"
	"image/draw"
	"iter"
	"math"
	"math/bits"
	"slices"

	"truce/gpu"
	"truce/sim/grid"
	"truce/sim/proof"
)

// PageSide is the side in pixels of the squares in which a Drawer works.
const PageSide = 64

// Drawer gives each pixel a color from the cells under it, weighted by area. It holds scratch space,
// so each goroutine needs its own.
type Drawer struct {
	// Draft trades exactness for speed, for previews: the time then depends only on the number of pixels.
	Draft bool

	board   *Board
	mapping grid.Mapping
	shading gpu.Shading
	tables  []colorTable // a page is added up once with each
	level   int
	dotted  bool

	parts        int // of a block's side, if the majority is drawn from counts, or else 0
	winnerColors winnerColors

	patch      patch
	sums       []pageSums // one for each table
	cols, rows []span
	patches    map[patchKey]*patch // for hexagons
	stretches  []proof.Stretch     // for a proved board
}

// pixelSum is the packed colors under a pixel, added up by area.
type pixelSum struct {
	channels [3]float32
	covered  float32 // the share of the pixel that has been added; the rest is empty
}

type pageSums [PageSide][PageSide]pixelSum

// Prepare sets what to draw. colors has each player's own color.
func (d *Drawer) Prepare(b *Board, m grid.Mapping, colors []color.RGBA, look Look) {
	d.board = b
	d.mapping = m
	d.shading = b.Shading(colors, look, m.Step)
	d.tables = colorTables(d.shading)
	d.sums = slices.Grow(d.sums[:0], len(d.tables))[:len(d.tables)]
	d.patches = nil
	d.dotted = b.NeedsDots() && m.Step > 0.5
	d.level = b.level(m)
	if d.Draft {
		d.level = max(d.level, b.levelWithin(m.Step/2))
	}
	d.parts = d.countingParts()
	d.winnerColors = winnerColorsOf(&d.shading)
}

// PrepareMeans is Prepare for measuring: it leaves out the dots that make sparse pieces visible.
func (d *Drawer) PrepareMeans(b *Board, m grid.Mapping, colors []color.RGBA) {
	d.Prepare(b, m, colors, Look{})
	d.dotted = false
}

// levelWithin returns the level of the largest blocks that are at most some cells on a side.
func (b *Board) levelWithin(side float64) int {
	return min(max(bits.Len(uint(side))-1, 0), b.tree.height+tileShift-summaryShift)
}

// level returns the size of the blocks from which a mapping is drawn, which are 1<<level cells on a side.
func (b *Board) level(m grid.Mapping) (level int) {
	// Blocks that no pixel edge cuts lose nothing. Blocks that one does cut are taken for
	// uniform, so they are used only on boards too large to read whole, and only when small.
	const maxBlocksAcross, minBlocksPerPixel = 1 << 15, 8
	for ; level < b.tree.height+tileShift-summaryShift; level++ {
		block := float64(int(2) << level)
		needed := 2*b.played().Radius()>>level > maxBlocksAcross && m.Step >= minBlocksPerPixel*block
		if !isUncut(m, block) && !needed {
			break
		}
	}
	return level
}

// isUncut reports whether no pixel's edge cuts the blocks with some side, in cells.
func isUncut(m grid.Mapping, side float64) bool {
	return math.Mod(m.Step, side) == 0 && math.Mod(m.Left-0.5, side) == 0 && math.Mod(m.Top-0.5, side) == 0
}

// edge returns a distance from the center, in the blocks of a level, beyond which all are empty.
func (b *Board) edge(level int) int { return (b.played().Radius()+1)>>level + 1 }

// Draw fills dst, whose bounds say which pixels of the mapping it holds.
func (d *Drawer) Draw(dst *image.RGBA) {
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y += PageSide {
		for x := dst.Rect.Min.X; x < dst.Rect.Max.X; x += PageSide {
			page := image.Rect(x, y, x+PageSide, y+PageSide).Intersect(dst.Rect)
			d.drawPage(dst.SubImage(page).(*image.RGBA))
		}
	}
}

func (d *Drawer) drawPage(page *image.RGBA) {
	fill := d.drawBySums
	if d.parts > 0 {
		fill = d.drawByCounts
	}
	occupied := fill(page)
	if !occupied {
		draw.Draw(page, page.Rect, image.NewUniform(d.shading.Colors[0]), image.Point{}, draw.Src)
	}
	if d.dotted {
		d.drawDots(page)
	}
}

// drawBySums fills a page, or returns false if all of it is sure to be empty.
func (d *Drawer) drawBySums(page *image.RGBA) (occupied bool) {
	add := d.addSquares
	if d.board.shape == grid.Hex {
		add = d.addHexagons
	}
	for i := range d.tables {
		clear(d.sums[i][:page.Rect.Dy()])
		occupied = add(&d.sums[i], page.Rect, &d.tables[i])
	}
	if d.board.proved != nil {
		occupied = d.addProved(page.Rect) || occupied
	}
	if occupied {
		d.shade(page)
	}
	return occupied
}

// shade fills a page from its sums.
func (d *Drawer) shade(page *image.RGBA) {
	width := page.Rect.Dx()
	for y := range page.Rect.Dy() {
		out := page.Pix[y*page.Stride:][:4*width]
		if d.shading.Majority {
			shadeMajorities(out, d.sums, y, &d.shading)
		} else {
			shadeAverages(out, d.sums[0][y][:width], &d.shading)
		}
	}
}

// span is a stretch of blocks within one node, each of which covers the same share of one pixel.
type span struct {
	node     int
	from, to int     // blocks within the node, to excluded
	pixel    int     // within the page
	weight   float32 // the share of the pixel that one block covers
	share    float32 // and that all of them do
	parts    int     // how many of Drawer.parts of each block lie in the pixel
}

// total adds up the span's blocks in a line.
func (s *span) total(line *[tileSide]packedColor) packedColor {
	total := line[s.from]
	for col := s.from + 1; col < s.to; col++ {
		total += line[col&(tileSide-1)]
	}
	return total
}

// cutSpans cuts one axis of a page into spans. origin is the edge of pixel 0, in cells.
func (d *Drawer) cutSpans(spans []span, origin float64, firstPixel, pixels int) []span {
	_, shift := patchShape(d.level)
	block := float64(int(1) << d.level)
	edge := float64(d.board.edge(d.level))
	for pixel := range pixels {
		at := (origin + float64(firstPixel+pixel)*d.mapping.Step) / block
		end := min((origin+float64(firstPixel+pixel+1)*d.mapping.Step)/block, edge)
		for at = max(at, -edge); at < end; {
			from := int(math.Floor(at))
			length, covered := 1, min(float64(from+1), end)-at
			if covered == 1 {
				length = min(int(end-at), maxSpan-from&(maxSpan-1))
			}
			inNode := from & (1<<shift - 1)
			weight := float32(covered * block / d.mapping.Step)
			parts := int(covered * float64(d.parts))
			spans = append(spans, span{from >> shift, inNode, inNode + length, pixel, weight, weight * float32(length), parts})
			at = float64(from + length)
		}
	}
	return spans
}

// sameNode returns how many spans, from the first, lie in one node.
func sameNode(spans []span) int {
	n := 1
	for n < len(spans) && spans[n].node == spans[0].node {
		n++
	}
	return n
}

// patchesUnder goes through the nodes under a page that are not empty. For each it has fill put the rows
// of blocks from top to bottom into d.patch, and then yields the node's columns and rows.
func (d *Drawer) patchesUnder(page image.Rectangle, fill func(node id, top, bottom int)) iter.Seq2[[]span, []span] {
	return func(yield func(cols, rows []span) bool) {
		height, _ := patchShape(d.level)
		d.cols = d.cutSpans(d.cols[:0], d.mapping.Left-0.5, page.Min.X, page.Dx())
		d.rows = d.cutSpans(d.rows[:0], 0.5-d.mapping.Top, page.Min.Y, page.Dy())
		for rest := d.rows; len(rest) > 0; {
			rows := rest[:sameNode(rest)]
			rest = rest[len(rows):]
			var filled id // a settled pattern repeats its node
			for rest := d.cols; len(rest) > 0; {
				cols := rest[:sameNode(rest)]
				rest = rest[len(cols):]
				n := d.board.tree.node(height, cols[0].node, rows[0].node)
				if n == 0 {
					continue
				}
				if n != filled {
					fill(n, rows[0].from, rows[len(rows)-1].to)
					filled = n
				}
				if !yield(cols, rows) {
					return
				}
			}
		}
	}
}

// addSquares adds up the cells under each pixel of a page. It returns false if all are sure to be empty.
func (d *Drawer) addSquares(sums *pageSums, page image.Rectangle, table *colorTable) (occupied bool) {
	fill := func(node id, top, bottom int) {
		d.patch.fill(&d.board.tree.storeSet, node, d.level, top, bottom, table)
	}
	for cols, rows := range d.patchesUnder(page, fill) {
		d.addPatch(sums, cols, rows)
		occupied = true
	}
	return occupied
}

// stack returns the sum of the rows of a span, in some columns. It may put that into scratch.
func (p *patch) stack(scratch *[tileSide]packedColor, rows span, cols []span) *[tileSide]packedColor {
	if rows.to-rows.from == 1 {
		return &p[rows.from]
	}
	left, right := cols[0].from, cols[len(cols)-1].to
	sums := scratch[left:right]
	copy(sums, p[rows.from][left:right])
	for row := rows.from + 1; row < rows.to; row++ {
		for i, v := range p[row][left:right] {
			sums[i] += v
		}
	}
	return scratch
}

func (d *Drawer) addPatch(page *pageSums, cols, rows []span) {
	var stacked [tileSide]packedColor
	for _, r := range rows {
		line := d.patch.stack(&stacked, r, cols)
		sums, rowWeight := &page[r.pixel], r.weight/(1<<fractionBits)
		for i := range cols {
			c := &cols[i]
			sum, weight := &sums[c.pixel], rowWeight*c.weight
			red, green, blue := c.total(line).channels()
			sum.channels[0] += weight * red
			sum.channels[1] += weight * green
			sum.channels[2] += weight * blue
			sum.covered += r.share * c.share
		}
	}
}
