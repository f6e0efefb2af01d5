package picture

import "image"

// subImage returns the part of img inside r, sharing its pixels.
func subImage(img *image.RGBA, r image.Rectangle) *image.RGBA { return img.SubImage(r).(*image.RGBA) }

// translated returns img with its bounds shifted, sharing its pixels.
func translated(img *image.RGBA, by image.Point) *image.RGBA {
	return &image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: img.Rect.Add(by)}
}

// drawGridLine darkens a rectangle, or lightens it where it is dark already, so that it shows on any color.
func drawGridLine(dst *image.RGBA, r image.Rectangle) {
	r = r.Intersect(dst.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			rgb := dst.Pix[dst.PixOffset(x, y):][:3]
			dark := max(rgb[0], rgb[1], rgb[2]) < 110
			for i, v := range rgb {
				if dark {
					rgb[i] = v + 36
				} else {
					rgb[i] = v - v/6
				}
			}
		}
	}
}
