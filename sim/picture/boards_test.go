package picture

import (
	"image"
	"slices"
	"testing"

	"truce/internal/palette"
	"truce/internal/reference"
	"truce/sim/grid"
)

func TestEachHexagonHasItsOwnersColor(t *testing.T) {
	_, scene := play(t, "hex-three-cyclic", 2000)
	owners, e := reference.Owners(scene.Scenario, 2000), Export{Size: 700}
	img, _ := export(t, e, scene)
	sheet, _ := e.layOut(scene)
	m := sheet.Mapping
	for cell := range grid.Hex.RingStart(scene.Board.Radius() + 1) {
		want := palette.Paper
		if owner, ok := owners[grid.Hex.At(cell)]; ok {
			want = scene.Scenario.Players[owner].Color
		}
		x, y := grid.Hex.Center(grid.Hex.At(cell))
		if got := img.RGBAAt(int((x-m.Left)/m.Step), int((m.Top-y)/m.Step)); got != want {
			t.Fatalf("cell %d is %v, want %v", cell, got, want)
		}
	}
}

func TestKeptChunksAreRightOnHexagonsAndWithRiders(t *testing.T) {
	for preset, stride := range map[string]int64{"hex-three-knights": 30_000, "two-queens": 150} {
		for _, scale := range []float64{0.25, 1, 3} {
			run, scene := play(t, preset, 0)
			var screen Screen
			img := image.NewRGBA(image.Rect(0, 0, 700, 500))
			for range 8 {
				reference.Advance(t, run, stride)
				scene.Board = run.Board()
				if screen.Paint(img, scene, grid.View{Scale: scale}, Marks{}); !slices.Equal(img.Pix, painted(scene, grid.View{Scale: scale}, img.Rect.Max, Marks{}).Pix) {
					t.Fatalf("%s is stale at move %d and scale %v", preset, run.Moves(), scale)
				}
			}
		}
	}
}
