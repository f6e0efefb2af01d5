// This file turns a Look into the colors of pixels. shaders/paint.comp in package gpu does the same.

package board

import (
	"image/color"
	"math"
	"math/bits"

	"truce/gpu"
)

// Shading returns how to color pixels that are step cells wide. colors has each player's own color.
// Pixels on settled rings change only when the result does.
func (b *Board) Shading(colors []color.RGBA, look Look, step float64) gpu.Shading {
	s := gpu.Shading{Players: len(colors)}
	s.Colors[0] = look.EmptyColor()
	for player, c := range colors {
		s.Colors[player+1] = look.PlayerColor(player, c)
	}
	if step > 1 {
		s.Majority = look.Colors == Majority
		if look.Colors == Contrast {
			s.Stretch = b.stretch(s.Colors[:len(colors)+1])
		}
	}
	return s
}

// stretch returns the stretch around the board's average color that leaves the colors of single cells
// as they are. colors has the empty cells' color, and then each player's.
func (b *Board) stretch(colors []color.RGBA) gpu.Stretch {
	// minReach keeps a player whose color is near the average from leaving nothing to stretch.
	const gain, minReach = 8, 64
	s := gpu.Stretch{Center: b.averageColor(colors), Gain: gain}
	s.Reach = distance(s.Center, channelsOf(colors[0]))
	for _, c := range colors[1:] {
		s.Reach = min(s.Reach, max(distance(s.Center, channelsOf(c)), minReach))
	}
	return s
}

// averageColor returns the average of most of the settled rings. Their number is rounded down, so that
// the result changes only now and then as the board grows.
func (b *Board) averageColor(colors []color.RGBA) rgb {
	const significantBits = 3
	rings := max(b.SettledRings(), 1)
	dropped := max(bits.Len(uint(rings))-significantBits, 0)
	rings = rings >> dropped << dropped

	empty := channelsOf(colors[0])
	average := empty
	for player, c := range colors[1:] {
		share := float32(b.PiecesInside(player, rings)) / float32(b.shape.RingStart(rings))
		for i, channel := range channelsOf(c) {
			average[i] += share * (channel - empty[i])
		}
	}
	return average
}

// rgb is red, green and blue, each from 0 to 255.
type rgb = [3]float32

func channelsOf(c color.RGBA) rgb { return rgb{float32(c.R), float32(c.G), float32(c.B)} }

func distance(a, b rgb) float32 {
	x, y, z := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	return float32(math.Sqrt(float64(x*x + y*y + z*z)))
}

// shadeAverages fills a row of pixels from the sums of their packed colors.
func shadeAverages(out []uint8, sums []pixelSum, s *gpu.Shading) {
	empty := channelsOf(s.Colors[0])
	emptyR, emptyG, emptyB := 0xff-empty[0], 0xff-empty[1], 0xff-empty[2]
	// The sums are distances from white, and so is the center of the stretch here.
	centerR, centerG, centerB := 0xff-s.Stretch.Center[0], 0xff-s.Stretch.Center[1], 0xff-s.Stretch.Center[2]
	reach, gain := s.Stretch.Reach, s.Stretch.Gain
	for x := range sums {
		sum := &sums[x]
		rest := 1 - sum.covered
		r, g, b := sum.channels[0]+rest*emptyR, sum.channels[1]+rest*emptyG, sum.channels[2]+rest*emptyB
		dr, dg, db := r-centerR, g-centerG, b-centerB
		if squared := dr*dr + dg*dg + db*db; squared < reach*reach {
			factor := gain * reach / (reach + (gain-1)*float32(math.Sqrt(float64(squared))))
			r, g, b = centerR+factor*dr, centerG+factor*dg, centerB+factor*db
		}
		*(*[4]uint8)(out[4*x:]) = [4]uint8{^toByte(r), ^toByte(g), ^toByte(b), 0xff}
	}
}

func toByte(channel float32) uint8 { return uint8(min(max(int32(channel+0.5), 0), 0xff)) }

// shadeMajorities fills row y of a page. Each element of sums has the shares of three players.
func shadeMajorities(out []uint8, sums []pageSums, y int, s *gpu.Shading) {
	// Shares that differ by less than this are equal, but for rounding.
	const tie = 2.5e-6 * wholeShare
	for x := range len(out) / 4 {
		most := float32(0)
		for group := range sums {
			for _, share := range &sums[group][y][x].channels {
				// Floats that are not negative compare as their bits do, and that needs no branch.
				most = math.Float32frombits(max(math.Float32bits(most), math.Float32bits(share)))
			}
		}
		winners := uint64(1) // the set of their codes; 0 is that of an empty cell
		if most > tie {
			winners = 0
			least := math.Float32bits(most - tie)
			for group := range sums {
				for i, share := range &sums[group][y][x].channels {
					winners |= uint64((least-math.Float32bits(share))>>31) << ((3*group + i + 1) % 64)
				}
			}
		}
		c := s.Colors[bits.TrailingZeros64(winners)]
		if winners&(winners-1) != 0 {
			c = meanColorOf(winners, s)
		}
		*(*[4]uint8)(out[4*x:]) = [4]uint8{c.R, c.G, c.B, 0xff}
	}
}

// meanColorOf returns the mean of the colors of a set of codes.
func meanColorOf(codes uint64, s *gpu.Shading) color.RGBA {
	var r, g, b, n uint32
	for ; codes != 0; codes &= codes - 1 {
		c := s.Colors[bits.TrailingZeros64(codes)]
		r, g, b, n = r+uint32(c.R), g+uint32(c.G), b+uint32(c.B), n+1
	}
	return color.RGBA{uint8(r / n), uint8(g / n), uint8(b / n), 0xff}
}
