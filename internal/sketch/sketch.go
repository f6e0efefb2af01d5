// Package widgets holds the window's own controls. They show what they are given and report what
// the user does; none keeps application state.
package widgets

import (
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"truce/internal/figure"
	"truce/internal/palette"
)

// point is a position or a direction, in the units of the window. Complex numbers turn and scale
// with one multiplication.
type point = complex128

func pointOf(p fyne.Position) point { return complex(float64(p.X), float64(p.Y)) }

func scaled(p point, by float64) point { return p * complex(by, 0) }

// sketch is a drawing of antialiased shapes with text on top. It is drawn at the display's own
// resolution, and costs the window one texture however many shapes it has.
type sketch struct {
	width, height float64
	layers        []layer
	texts         []fyne.CanvasObject
	more          func(*figure.Drawing) // draws over the layers, in pixels
}

// layer is shapes of one color. Where they overlap, a translucent color does not build up.
type layer struct {
	color    color.Color
	polygons [][]point
	boxes    [][2]point // opposite corners, which are moved onto whole pixels
}

func (s *sketch) layer(c color.Color) *layer {
	if n := len(s.layers); n == 0 || s.layers[n-1].color != c {
		s.layers = append(s.layers, layer{color: c})
	}
	return &s.layers[len(s.layers)-1]
}

func (s *sketch) box(corner, size point, c color.Color) {
	l := s.layer(c)
	l.boxes = append(l.boxes, [2]point{corner, corner + size})
}

func (s *sketch) polygon(c color.Color, corners ...point) {
	l := s.layer(c)
	l.polygons = append(l.polygons, corners)
}

func (s *sketch) line(from, to point, width float64, c color.Color) {
	side := scaled(direction(from, to)*1i, width/2)
	s.polygon(c, from-side, to-side, to+side, from+side)
}

// arrow draws a line through some points, with a head on the last.
func (s *sketch) arrow(path []point, width, head float64, c color.Color) {
	tip := path[len(path)-1]
	shaft := path[:len(path)-1]
	for len(shaft) > 1 && distance(shaft[len(shaft)-1], tip) < head {
		shaft = shaft[:len(shaft)-1]
	}
	back := scaled(direction(tip, shaft[len(shaft)-1]), head)
	s.polygon(c, tip, tip+back*(1-0.42i), tip+back*(1+0.42i))
	shaft = append(slices.Clone(shaft), tip+back*0.9)
	for i := range shaft[1:] {
		s.line(shaft[i], shaft[i+1], width, c)
	}
}

func (s *sketch) disc(center point, radius float64, c color.Color) {
	s.polygon(c, arc(center, radius, 0, 2*math.Pi)...)
}

func (s *sketch) hexagon(center point, width float64, c color.Color) {
	var corners []point
	for _, p := range figure.Hexagon(figure.Pt(real(center), imag(center)), width) {
		corners = append(corners, complex(p.X, p.Y))
	}
	s.polygon(c, corners...)
}

// text centers a bold label on a point.
func (s *sketch) text(label string, center point, size float64, c color.Color) {
	s.place(&canvas.Text{Text: label, Color: c, TextSize: float32(size), TextStyle: fyne.TextStyle{Bold: true}}, center, 0.5)
}

// place centers a text on the height of a point, with some share of it to the left of that point.
func (s *sketch) place(t *canvas.Text, at point, share float32) {
	t.Resize(t.MinSize())
	t.Move(fyne.NewPos(float32(real(at))-t.Size().Width*share, float32(imag(at))-t.Size().Height/2))
	s.texts = append(s.texts, t)
}

// note places small plain text.
func (s *sketch) note(words string, at point, share float32, c fyne.ThemeColorName) {
	s.place(&canvas.Text{Text: words, Color: theme.Color(c), TextSize: 12}, at, share)
}

// PlayerBadge is how a player is shown: by a letter as well as by color.
type PlayerBadge struct {
	Name, Initial string
	Color         color.RGBA
}

func (s *sketch) token(t PlayerBadge, center point, radius float64) {
	s.disc(center, radius, theme.Color(theme.ColorNamePlaceHolder)) // a rim, for black on dark
	s.disc(center, radius-1, t.Color)
	s.text(t.Initial, center, math.Round(radius*0.85+1), palette.InkOn(t.Color))
}

func (s *sketch) render(width, height int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1)))
	scale := float64(width) / max(s.width, 1)
	pixel := func(p point) figure.Point { return figure.Pt(real(p), imag(p)).Times(scale) }
	whole := func(p point) figure.Point { return figure.Pt(math.Round(pixel(p).X), math.Round(pixel(p).Y)) }
	d := &figure.Drawing{Size: img.Rect.Size(), Pen: scale}
	for _, l := range s.layers {
		polygons := make([]figure.Polygon, len(l.polygons))
		for i, corners := range l.polygons {
			for _, corner := range corners {
				polygons[i] = append(polygons[i], pixel(corner))
			}
		}
		for _, b := range l.boxes {
			polygons = append(polygons, figure.Rectangle(whole(b[0]), whole(b[1]).Sub(whole(b[0]))))
		}
		d.Fill(color.NRGBAModel.Convert(l.color).(color.NRGBA), polygons...)
	}
	if s.more != nil {
		s.more(d)
	}
	painter.Paint(img, d)
	return img
}

// painter serves all sketches, which Fyne renders on the main goroutine.
var painter figure.Painter

// sketchRenderer renders a widget that draws itself afresh whenever it changes.
type sketchRenderer struct {
	draw    func(*sketch)
	minSize func() fyne.Size
	sketch  sketch
	raster  *canvas.Raster
	objects []fyne.CanvasObject
}

func newSketchRenderer(draw func(*sketch), minSize func() fyne.Size) *sketchRenderer {
	r := &sketchRenderer{draw: draw, minSize: minSize}
	r.raster = canvas.NewRaster(r.sketch.render)
	return r
}

// Layout draws only for a new size. Fyne answers new texts with another Layout, which would
// otherwise never end.
func (r *sketchRenderer) Layout(size fyne.Size) {
	if size != r.raster.Size() {
		r.raster.Resize(size)
		r.Refresh()
	}
}

func (r *sketchRenderer) Refresh() {
	size := r.raster.Size()
	r.sketch = sketch{width: float64(size.Width), height: float64(size.Height)}
	if size.Width > 0 && size.Height > 0 {
		r.draw(&r.sketch)
	}
	r.objects = append([]fyne.CanvasObject{r.raster}, r.sketch.texts...)
	r.raster.Refresh()
}

func (r *sketchRenderer) MinSize() fyne.Size           { return r.minSize() }
func (r *sketchRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *sketchRenderer) Destroy()                     {}

func fixedSize(width, height float32) func() fyne.Size {
	return func() fyne.Size { return fyne.NewSize(width, height) }
}

// faded returns a theme color with less opacity.
func faded(name fyne.ThemeColorName, alpha uint8) color.Color {
	c := color.NRGBAModel.Convert(theme.Color(name)).(color.NRGBA)
	c.A = alpha
	return c
}
