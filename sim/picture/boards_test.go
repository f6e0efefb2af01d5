package picture

import (
	"image"
	"image/color"
	"math/bits"
	"slices"
	"testing"

	"truce/internal/palette"
	"truce/internal/reference"
	"truce/sim"
	"truce/sim/board"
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

func TestEverySparseRiderOnHexagonsGetsADotWhereItStands(t *testing.T) {
	queen, _ := sim.Hex.ParsePiece("queen")
	alone := sim.Player{Name: "Red", Color: color.RGBA{R: 0xff, A: 0xff}, Piece: queen, Threatens: 1}
	s := sim.Scenario{Board: sim.Hex, Players: []sim.Player{alone}}
	run, _ := board.NewRun(s, board.Options{})
	var cells []int64
	run.SetObserver(func(_ int, first int64, words []uint64) {
		cells = append(cells, first+int64(bits.TrailingZeros64(words[0])))
	})
	reference.Advance(t, run, 1500)
	size := image.Pt(600, 600)
	view := grid.Fit(run.Board().Region(), size)
	img, m := painted(Scene{Board: run.Board(), Scenario: s}, view, size, Marks{}), view.Mapping(size)
	for _, cell := range cells {
		x, y := grid.Hex.Center(grid.Hex.At(cell))
		if got := img.RGBAAt(int((x-m.Left)/m.Step), int((m.Top-y)/m.Step)); got != alone.Color {
			t.Fatalf("cell %d is drawn as %v", cell, got)
		}
	}
}
