package board

import (
	"image"
	"math"
	"math/bits"

	"truce/sim/internal/vector"
)

// Riders leave a board so empty that its true mean is white. So each piece in a tile that has few
// gets a dot, which stays visible at any distance.
const (
	dotSide          = 2 // pixels
	maxPiecesForDots = tileSide * tileSide / 16
)

func (d *Drawer) drawDots(page *image.RGBA) {
	for q, n := range d.board.tree.quarters {
		d.dotNode(page, n, d.board.tree.height, q%2-1, q/2-1)
	}
}

// pixelAt returns the pixel in which the dot of a cell starts.
func (d *Drawer) pixelAt(col, row int) image.Point {
	m := d.mapping
	return image.Pt(int(math.Floor((float64(col)+1-m.Left)/m.Step-0.5)), int(math.Floor((m.Top+float64(row))/m.Step-0.5)))
}

func (d *Drawer) dotNode(page *image.RGBA, n id, height, col, row int) {
	side := tileSide << height
	reach := image.Rectangle{d.pixelAt(col*side, row*side), d.pixelAt((col+1)*side, (row+1)*side).Add(image.Pt(dotSide, dotSide))}
	if n == 0 || !reach.Overlaps(page.Rect) {
		return
	}
	if height == 0 {
		d.dotTile(page, d.board.tree.tileOf(n), col*side, row*side)
		return
	}
	for k, child := range d.board.tree.childrenOf(height, n) {
		d.dotNode(page, child, height-1, 2*col+k%2, 2*row+k/2)
		// In a node that is smaller than a pixel, the dots of one tile are enough.
		if child != 0 && float64(side) <= d.mapping.Step {
			return
		}
	}
}

func (d *Drawer) dotTile(page *image.RGBA, t tile, left, top int) {
	if vector.Count(t) > maxPiecesForDots {
		return
	}
	var pieces plane
	for player, c := range d.shading.Colors[1:][:d.shading.Players] {
		if c == d.shading.Colors[0] || !t.piecesOf(&pieces, player) {
			continue
		}
		for row, word := range &pieces {
			for ; word != 0; word &= word - 1 {
				at := d.pixelAt(left+bits.TrailingZeros64(word), top+row)
				for i := range dotSide * dotSide {
					page.SetRGBA(at.X+i%dotSide, at.Y+i/dotSide, c)
				}
			}
		}
	}
}
