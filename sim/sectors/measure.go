// Package sectors measures how a board is shared out, by angle and by ring.
package sectors

import (
	"context"
	"image"
	"image/color"
	"math"
	"math/bits"
	"slices"

	"truce/internal/palette"
	"truce/internal/parallel"
	"truce/sim/board"
	"truce/sim/grid"
)

// Mix is the share of some cells that each player holds, and last the share that is empty.
type Mix []float64

// distance returns the share of cells that would have to change hands to turn one mix into another.
func (m Mix) distance(other Mix) (d float64) {
	for i, share := range m {
		d += math.Abs(share-other[i]) / 2
	}
	return d
}

// Density returns the share that is occupied.
func (m Mix) Density() float64 { return 1 - m[len(m)-1] }

func mean(mixes []Mix) Mix {
	m := make(Mix, len(mixes[0]))
	for _, other := range mixes {
		for i, share := range other {
			m[i] += share / float64(len(mixes))
		}
	}
	return m
}

// Report is what a board's settled rings look like.
type Report struct {
	Moves   int64
	Radius  int      // the outermost ring that no later move can change
	Sectors []Sector // counterclockwise; none if the board is too small to tell
	Settled bool
	board   *board.Board
}

// InnerEdge is the share of the radius at which the measured rings begin. They are compared with
// the rings at half their radius.
const InnerEdge = 0.9

// minRings is the radius below which a degree at half of it can miss every cell.
const minRings = 200

// Measure reads a board's summaries, so its cost hardly depends on the board's size.
func Measure(ctx context.Context, b *board.Board) (Report, error) {
	r := Report{Moves: b.Moves(), Radius: max(b.SettledRings()-1, 0), board: b}
	if r.Radius < minRings {
		return r, nil
	}
	const mostPixels = 1 << 10 // along a radius
	step, players := 1<<bits.Len(uint(r.Radius/mostPixels)), len(b.Standings())
	outer, half, radius := newBins(players), newBins(players), float64(r.Radius-step)
	err := eachPixel(ctx, b, step, r.Radius/step+1, func(x, y float64, first int, shares []float64) {
		if ring := b.Shape().Distance(x, y); ring >= InnerEdge*radius && ring < radius {
			outer.add(degreeOf(x, y), first, shares)
		} else if 2*ring >= InnerEdge*radius && 2*ring < radius {
			half.add(degreeOf(x, y), first, shares)
		}
	})
	if err != nil {
		return Report{}, err
	}
	r.Sectors, r.Settled = findSectors(outer.mixes(), half.mixes(), b.Shape())
	return r, b.Err()
}

// onRings returns the exact mix of the rings from one up to another.
func (r Report) onRings(from, to int) (m Mix) {
	cells := r.board.Shape().RingStart(to) - r.board.Shape().RingStart(from)
	empty := cells
	for player := range r.board.Standings() {
		pieces := r.board.PiecesInside(player, to) - r.board.PiecesInside(player, from)
		m, empty = append(m, float64(pieces)/float64(cells)), empty-pieces
	}
	return append(m, float64(empty)/float64(cells))
}

func degreeOf(x, y float64) int { return int(math.Atan2(y, x)*180/math.Pi+360) % 360 }

// eachPixel visits a square of pixels around cell 0, with the shares of up to three players from the
// first. Each is drawn in a primary of its own, so that one channel of a pixel's mean color is its share.
func eachPixel(ctx context.Context, b *board.Board, step, reach int, visit func(x, y float64, first int, shares []float64)) error {
	m, players, drawers := grid.Lattice(float64(step)), len(b.Standings()), make([]board.Drawer, parallel.Workers())
	primaries := []color.RGBA{{0, 0xff, 0xff, 0xff}, {0xff, 0, 0xff, 0xff}, {0xff, 0xff, 0, 0xff}}
	strip := image.NewRGBA(image.Rect(-reach, 0, reach, board.PageSide))
	for first := 0; first < players; first += len(primaries) {
		colors := slices.Repeat([]color.RGBA{palette.Paper}, players)
		shares := make([]float64, copy(colors[first:], primaries))
		for i := range drawers {
			drawers[i].PrepareMeans(b, m, colors)
		}
		for top := -reach; top < reach; top += board.PageSide {
			if err := ctx.Err(); err != nil {
				return err
			}
			strip.Rect = image.Rect(-reach, top, reach, min(top+board.PageSide, reach))
			parallel.Each(len(drawers), (2*reach-1)/board.PageSide+1, func(worker, page int) {
				left := page*board.PageSide - reach
				drawers[worker].Draw(strip.SubImage(image.Rect(left, top, left+board.PageSide, reach)).(*image.RGBA))
			})
			for i := range strip.Rect.Dx() * strip.Rect.Dy() {
				for channel := range shares {
					shares[channel] = float64(^strip.Pix[4*i+channel]) / 0xff
				}
				visit(m.Left+(float64(i%(2*reach)-reach)+0.5)*m.Step, m.Top-(float64(top+i/(2*reach))+0.5)*m.Step, first, shares)
			}
		}
	}
	return nil
}

// bins adds up pixels by degree.
type bins struct {
	sums   []Mix
	pixels []float64
}

func newBins(players int) bins {
	b := bins{pixels: make([]float64, 360)}
	for range 360 {
		b.sums = append(b.sums, make(Mix, players+1))
	}
	return b
}

func (b bins) add(bin, first int, shares []float64) {
	if first == 0 {
		b.pixels[bin]++
	}
	for i, share := range shares {
		b.sums[bin][first+i] += share
	}
}

func (b bins) mixes() (mixes []Mix) {
	for bin, sum := range b.sums {
		m, empty := make(Mix, len(sum)), 1.0
		for player := range len(sum) - 1 {
			m[player] = sum[player] / max(b.pixels[bin], 1)
			empty -= m[player]
		}
		m[len(m)-1] = max(empty, 0)
		mixes = append(mixes, m)
	}
	return mixes
}
