package sketch

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"truce/internal/figure"
)

type renderer struct {
	draw    func(*Sketch)
	minSize func() fyne.Size
	sketch  Sketch
	raster  *canvas.Raster
	objects []fyne.CanvasObject
}

// NewRenderer returns the renderer of a widget that draws itself anew whenever it changes.
func NewRenderer(draw func(*Sketch), minSize func() fyne.Size) fyne.WidgetRenderer {
	r := &renderer{draw: draw, minSize: minSize}
	r.raster = canvas.NewRaster(r.sketch.render)
	return r
}

// FixedSize is for a renderer whose minimum size never changes.
func FixedSize(width, height float32) func() fyne.Size {
	return func() fyne.Size { return fyne.NewSize(width, height) }
}

// Layout draws only for a new size. Fyne calls Layout again when it finds new text objects, so
// drawing every time would never end.
func (r *renderer) Layout(size fyne.Size) {
	if size != r.raster.Size() {
		r.raster.Resize(size)
		r.Refresh()
	}
}

func (r *renderer) Refresh() {
	size := r.raster.Size()
	r.sketch = Sketch{Size: figure.Pt(float64(size.Width), float64(size.Height))}
	if size.Width > 0 && size.Height > 0 {
		r.draw(&r.sketch)
	}
	r.objects = append([]fyne.CanvasObject{r.raster}, r.sketch.texts...)
	r.raster.Refresh()
}

func (r *renderer) MinSize() fyne.Size           { return r.minSize() }
func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) Destroy()                     {}
