// This file turns a Look into the colors of pixels. shaders/paint.comp in package gpu does the same.

package board

import (
	"image/color"
	"math"
	"math/bits"

	"truce/gpu"
	"truce/internal/palette"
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
	s.Reach = max(s.Reach-1, 0) // solid areas are then clearly beyond it, and cost nothing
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

// shadeAverages fills a row of pixels from the sums of their packed colors, which are distances from white.
func shadeAverages(out []uint8, sums []pixelSum, s *gpu.Shading) {
	if s.Colors[0] != palette.Paper {
		addEmptyCells(sums, s.Colors[0])
	}
	if s.Stretch.Reach > 0 {
		stretchSums(sums, s.Stretch)
	}
	for x := range sums {
		c := &sums[x].channels
		*(*[4]uint8)(out[4*x:]) = [4]uint8{^uint8(c[0] + 0.5), ^uint8(c[1] + 0.5), ^uint8(c[2] + 0.5), 0xff}
	}
}

// addEmptyCells adds the part of each pixel that no node covers.
func addEmptyCells(sums []pixelSum, empty color.RGBA) {
	r, g, b := float32(^empty.R), float32(^empty.G), float32(^empty.B)
	for x := range sums {
		c, rest := &sums[x].channels, 1-sums[x].covered
		c[0], c[1], c[2] = c[0]+rest*r, c[1]+rest*g, c[2]+rest*b
	}
}

func stretchSums(sums []pixelSum, s gpu.Stretch) {
	r, g, b := 0xff-s.Center[0], 0xff-s.Center[1], 0xff-s.Center[2]
	clamp := func(channel float32) float32 { return float32(min(max(int32(channel+0.5), 0), 0xff)) }
	for x := range sums {
		c := &sums[x].channels
		dr, dg, db := c[0]-r, c[1]-g, c[2]-b
		if squared := dr*dr + dg*dg + db*db; squared < s.Reach*s.Reach {
			factor := s.Gain * s.Reach / (s.Reach + (s.Gain-1)*float32(math.Sqrt(float64(squared))))
			c[0], c[1], c[2] = clamp(r+factor*dr), clamp(g+factor*dg), clamp(b+factor*db)
		}
	}
}

// shadeMajorities fills row y of a page. Each element of sums has the shares of three players.
// Floats that are not negative compare as their bits do, which takes no branches.
func shadeMajorities(out []uint8, sums []pageSums, y int, s *gpu.Shading) {
	const tie = 2.5e-6 * wholeShare // shares that differ by less are equal, but for rounding
	var most [PageSide]uint32
	for group := range sums {
		for x := range most {
			c := &sums[group][y][x].channels
			most[x] = max(most[x], math.Float32bits(c[0]), math.Float32bits(c[1]), math.Float32bits(c[2]))
		}
	}
	for x := range len(out) / 4 {
		c := s.Colors[0]
		if share := math.Float32frombits(most[x]); share > tie {
			least := math.Float32bits(share - tie)
			wins := func(share float32) uint64 { return uint64((least - math.Float32bits(share)) >> 31) }
			var winners uint64
			for group := len(sums) - 1; group >= 0; group-- {
				c := &sums[group][y][x].channels
				winners = winners<<3 | wins(c[2])<<2 | wins(c[1])<<1 | wins(c[0])
			}
			c = meanColorOf(winners, s)
		}
		*(*[4]uint8)(out[4*x:]) = [4]uint8{c.R, c.G, c.B, 0xff}
	}
}

// meanColorOf returns the mean of the colors of a set of players.
func meanColorOf(players uint64, s *gpu.Shading) color.RGBA {
	if players&(players-1) == 0 {
		return s.Colors[1+bits.TrailingZeros64(players)]
	}
	var r, g, b, n uint32
	for ; players != 0; players &= players - 1 {
		c := s.Colors[1+bits.TrailingZeros64(players)]
		r, g, b, n = r+uint32(c.R), g+uint32(c.G), b+uint32(c.B), n+1
	}
	return color.RGBA{uint8(r / n), uint8(g / n), uint8(b / n), 0xff}
}
