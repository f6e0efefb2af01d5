package board

import (
	"image"
	"image/color"
	"math"

	"truce/sim/grid"
)

// PageSide is the side in pixels of the squares in which a Drawer works.
const PageSide = 64

// Drawer gives each pixel the mean color of the cells under it, weighted by area. It holds
// scratch space, so each goroutine needs its own.
type Drawer struct {
	board      *Board
	mapping    grid.Mapping
	colors     []color.RGBA
	colorTable *colorTable
	level      int
	dotted     bool

	patch      patch
	sums       [PageSide][PageSide][3]float32
	cols, rows []span
	patches    map[id]*patch // for hexagons
}

// Prepare sets what to draw. colors has one entry for each player.
func (d *Drawer) Prepare(b *Board, m grid.Mapping, colors []color.RGBA) {
	d.board, d.mapping, d.colorTable, d.level = b, m, newColorTable(colors), b.level(m)
	d.colors, d.patches, d.dotted = colors, nil, b.riders && m.Step > 0.5
}

// PrepareMeans is Prepare for measuring: it leaves out the dots that make sparse pieces visible.
func (d *Drawer) PrepareMeans(b *Board, m grid.Mapping, colors []color.RGBA) {
	d.Prepare(b, m, colors)
	d.dotted = false
}

// level returns the size of the blocks from which a mapping is drawn, which are 1<<level cells on a side.
func (b *Board) level(m grid.Mapping) (level int) {
	// Blocks that no pixel edge cuts lose nothing. Blocks that one does cut are taken for
	// uniform, so they are used only on boards too large to read whole, and only when small.
	const maxBlocksAcross, minBlocksPerPixel = 1 << 15, 8
	for ; level < b.tree.height+tileShift-summaryShift; level++ {
		block := float64(int(2) << level)
		uncut := math.Mod(m.Step, block) == 0 && math.Mod(m.Left-0.5, block) == 0 && math.Mod(m.Top-0.5, block) == 0
		needed := 2*b.Radius()>>level > maxBlocksAcross && m.Step >= minBlocksPerPixel*block
		if !uncut && !needed {
			break
		}
	}
	return level
}

// edge returns a distance from the center, in the blocks of a level, beyond which all are empty.
func (b *Board) edge(level int) int { return (b.Radius()+1)>>level + 1 }

// Draw fills dst, whose bounds say which pixels of the mapping it holds.
func (d *Drawer) Draw(dst *image.RGBA) {
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y += PageSide {
		for x := dst.Rect.Min.X; x < dst.Rect.Max.X; x += PageSide {
			page := image.Rect(x, y, x+PageSide, y+PageSide).Intersect(dst.Rect)
			if d.board.shape == grid.Hex {
				d.drawHexagons(dst, page)
				continue
			}
			d.drawPage(dst, page)
			if d.dotted {
				d.drawDots(dst.SubImage(page).(*image.RGBA))
			}
		}
	}
}

// span is a stretch of blocks within one node, each of which covers the same share of one pixel.
type span struct {
	node     int
	from, to int // blocks within the node, to excluded
	pixel    int // within the page
	weight   float32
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
			spans = append(spans, span{from >> shift, inNode, inNode + length, pixel, float32(covered * block / d.mapping.Step)})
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

func (d *Drawer) drawPage(dst *image.RGBA, page image.Rectangle) {
	height, _ := patchShape(d.level)
	d.cols = d.cutSpans(d.cols[:0], d.mapping.Left-0.5, page.Min.X, page.Dx())
	d.rows = d.cutSpans(d.rows[:0], 0.5-d.mapping.Top, page.Min.Y, page.Dy())
	clear(d.sums[:page.Dy()])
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
				d.patch.fill(&d.board.tree.storeSet, n, d.level, rows[0].from, rows[len(rows)-1].to, d.colorTable)
				filled = n
			}
			d.addPatch(cols, rows)
		}
	}
	for y := range page.Dy() {
		out := dst.Pix[dst.PixOffset(page.Min.X, page.Min.Y+y):]
		for x, sum := range d.sums[y][:page.Dx()] {
			*(*[4]uint8)(out[4*x:]) = [4]uint8{^uint8(sum[0] + 0.5), ^uint8(sum[1] + 0.5), ^uint8(sum[2] + 0.5), 0xff}
		}
	}
}

func (d *Drawer) addPatch(cols, rows []span) {
	var stacked [tileSide]packedColor
	left, right := cols[0].from, cols[len(cols)-1].to
	for _, r := range rows {
		line := &d.patch[r.from]
		if r.to-r.from > 1 {
			copy(stacked[left:right], line[left:right])
			line = &stacked
			for row := r.from + 1; row < r.to; row++ {
				to := stacked[left:right]
				for i, v := range d.patch[row][left:right] {
					to[i] += v
				}
			}
		}
		sums, rowWeight := &d.sums[r.pixel], r.weight/(1<<fractionBits)
		for i := range cols {
			c := &cols[i]
			var total packedColor
			for _, v := range line[c.from:c.to] {
				total += v
			}
			sum, weight := &sums[c.pixel], rowWeight*c.weight
			sum[0] += weight * float32(int32(total&channelMask))
			sum[1] += weight * float32(int32(total>>channelBits&channelMask))
			sum[2] += weight * float32(int32(total>>(2*channelBits)))
		}
	}
}
