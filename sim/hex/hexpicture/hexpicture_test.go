package hexpicture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"testing"

	"truce/internal/figure"
	"truce/internal/reference"
	"truce/sim/grid"
	"truce/sim/hex"
	"truce/sim/hex/savanna"
)

func TestAPositionIsInTheCellWithTheNearestMiddle(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		x, y := r.NormFloat64()*20, r.NormFloat64()*20
		distance := func(c hex.Cell) float64 {
			cx, cy := Center(c)
			return math.Hypot(x-cx, y-cy)
		}
		got := CellAt(x, y)
		for _, n := range got.Neighbors() {
			if distance(n) < distance(got) {
				t.Fatalf("(%v, %v) is put in %v, but is nearer to %v", x, y, got, n)
			}
		}
	}
}

func exported(t *testing.T, e Export) image.Image {
	var file bytes.Buffer
	if err := e.WritePNG(t.Context(), &file, nil); err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&file)
	if err != nil || img.Bounds().Size() != e.Size {
		t.Fatal(err, e.Size)
	}
	return img
}

func crowded(width, height int) Scene {
	config := savanna.DefaultConfig()
	config.Width, config.Height = width, height
	w := reference.Crowded(config, savanna.Morton)
	return Scene{Savanna: w, Census: w.Count().Census}
}

func TestOnePixelPerCell(t *testing.T) {
	scene := crowded(131, 70)
	img := exported(t, scene.Export(nil, 0))
	for i := range 131 * 70 {
		cell := scene.Savanna.At(hex.Cell{Col: i % 131, Row: i / 131})
		want := []color.RGBA{figure.Mix(soilColor, grassColor, float64(topLevel*cell.Grass()/savanna.MaxGrass)/topLevel), zebraColor, lionColor, waterColor}[cell.Kind()]
		if got := img.At(i%131, i/131); got != want {
			t.Fatalf("cell %d, %08x, is %v, want %v", i, cell, got, want)
		}
	}
}

func TestTheLastLionShowsFromAnyDistance(t *testing.T) {
	scene := crowded(700, 600)
	for i := range 700 * 600 {
		scene.Savanna.Set(hex.Cell{Col: i % 700, Row: i / 700}, savanna.Cell(0).WithGrass(savanna.MaxGrass))
	}
	scene.Savanna.Set(hex.Cell{Col: 333, Row: 555}, savanna.Cell(0).With(savanna.Lion, 1))
	scene.Census = scene.Savanna.Count().Census
	for _, side := range []int{1, 2, 17, 300, 1000} {
		img, lions := exported(t, scene.Export(nil, side)), 0
		for i := range img.Bounds().Dx() * img.Bounds().Dy() {
			if c := img.At(i%img.Bounds().Dx(), i/img.Bounds().Dx()).(color.RGBA); c.R > grassColor.R {
				lions++
			}
		}
		if lions == 0 || lions > 4 {
			t.Errorf("at %d pixels, the lion has %d", side, lions)
		}
	}
}

func TestStripsMakeTheSamePictureAsTheScreen(t *testing.T) {
	scene, lab := crowded(20, 20), Lab{Formula: hex.Formula{A: 1, B: 1, D: 3, Colors: 6}, Pointer: &hex.Cell{Col: 4, Row: 4}}
	scene.Overlay = Coloring
	view := Extent(12, 9)
	m, size := grid.Frame(view, 400)
	for i, paint := range []func(*image.RGBA){
		func(dst *image.RGBA) { new(Painter).PaintScene(dst, m, scene) },
		func(dst *image.RGBA) { new(Painter).PaintLab(dst, m, lab) },
	} {
		want, got := image.NewRGBA(image.Rectangle{Max: size}), exported(t, []Export{scene.Export(&view, 400), lab.Export(&view, 400)}[i])
		paint(want)
		if !bytes.Equal(got.(*image.RGBA).Pix, want.Pix) {
			t.Errorf("picture %d differs", i)
		}
	}
}

func TestCellsAreContestedJustWhereThereAreConflicts(t *testing.T) {
	for i := range 7 * 7 * 7 {
		f, contested := hex.Formula{A: i % 7, B: i / 7 % 7, D: i / 49, Colors: 7}, 0
		for active := range f.Colors {
			contested += len(Lab{Formula: f, ActiveColor: active}.Contested())
		}
		if (contested == 0) != f.Valid(2) {
			t.Errorf("%+v has %d contested cells", f, contested)
		}
	}
}

// BenchmarkFrame paints 1280×720 frames of a crowded savanna close in, and of the lab with conflicts.
func BenchmarkFrame(b *testing.B) {
	img := image.NewRGBA(image.Rect(0, 0, 1280, 720))
	scene, lab := crowded(200, 200), Lab{Formula: hex.Formula{A: 1, B: 1, D: 3, Colors: 6}, Pointer: &hex.Cell{Col: 4, Row: 4}}
	var painter Painter
	b.Run("savanna", func(b *testing.B) {
		for b.Loop() {
			painter.PaintScene(img, grid.Mapping{Step: 1.0 / 20}, scene)
		}
	})
	b.Run("lab", func(b *testing.B) {
		for b.Loop() {
			painter.PaintLab(img, grid.Mapping{Step: 1.0 / 64}, lab)
		}
	})
}
