package palette

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
)

// Reducer turns pictures into ones of 256 colors. It does not dither, which would flicker in an animation.
type Reducer struct {
	colors  color.Palette
	nearest map[color.RGBA]uint8
}

// NewReducer keeps some colors exactly, and fills the palette with those that the samples need most.
func NewReducer(exact []color.RGBA, samples ...*image.RGBA) *Reducer {
	r := &Reducer{nearest: map[color.RGBA]uint8{}}
	for _, c := range exact {
		r.colors = append(r.colors, c)
	}
	// Colors are pooled ever more coarsely, until there is room for every pool.
	for width := 1; ; width += 1 + width/4 {
		pools := pool(samples, width, 256-len(exact))
		if pools == nil {
			continue
		}
		for _, key := range slices.SortedFunc(maps.Keys(pools), cmp.Compare) {
			sum := pools[key]
			r.colors = append(r.colors, color.RGBA{uint8(sum[0] / sum[3]), uint8(sum[1] / sum[3]), uint8(sum[2] / sum[3]), 0xff})
		}
		return r
	}
}

// pool adds up the red, green, blue and number of the pixels in each cube of colors. It returns nil if
// there are too many cubes.
func pool(samples []*image.RGBA, width, most int) map[int]*[4]int {
	pools := map[int]*[4]int{}
	for _, img := range samples {
		for pixel := range slices.Chunk(img.Pix, 4) {
			r, g, b := int(pixel[0]), int(pixel[1]), int(pixel[2])
			key := r/width<<16 | g/width<<8 | b/width
			sum := pools[key]
			if sum == nil && len(pools) == most {
				return nil
			} else if sum == nil {
				sum = new([4]int)
				pools[key] = sum
			}
			*sum = [4]int{sum[0] + r, sum[1] + g, sum[2] + b, sum[3] + 1}
		}
	}
	return pools
}

// Reduce converts an opaque picture that is no part of a larger one.
func (r *Reducer) Reduce(img *image.RGBA) *image.Paletted {
	reduced := image.NewPaletted(img.Rect, r.colors)
	var last color.RGBA
	var index uint8
	for i := range reduced.Pix {
		if c := (color.RGBA{img.Pix[4*i], img.Pix[4*i+1], img.Pix[4*i+2], 0xff}); c != last {
			var known bool
			index, known = r.nearest[c]
			if !known {
				index = uint8(r.colors.Index(c))
				r.nearest[c] = index
			}
			last = c
		}
		reduced.Pix[i] = index
	}
	return reduced
}
