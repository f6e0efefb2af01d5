package board

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"truce/internal/palette"
	"truce/internal/reference"
	"truce/sim"
	"truce/sim/grid"
)

// plainPixel colors a pixel of the lattice by counting its cells one by one.
func plainPixel(b *Board, colors []color.RGBA, look Look, step int, pixel image.Point) (want [3]float64) {
	shading := b.Shading(colors, look, float64(step))
	weights := make([]float64, len(colors)+1)
	for i := range step * step {
		owner, _ := b.Owner(grid.Point{X: 1 + pixel.X*step + i%step, Y: -pixel.Y*step - i/step})
		weights[owner+1]++
	}
	if most := slices.Max(weights[1:]); look.Colors == Majority && most > 0 {
		for code, n := range weights {
			if code == 0 || n < most {
				weights[code] = 0
			}
		}
	}
	total := 0.0
	for code, weight := range weights {
		total += weight
		for i, channel := range channelsOf(shading.Colors[code]) {
			want[i] += weight * float64(channel)
		}
	}
	s, away := shading.Stretch, 0.0
	for i := range want {
		want[i] /= total
		away = math.Hypot(away, want[i]-float64(s.Center[i]))
	}
	if reach, gain := float64(s.Reach), float64(s.Gain); away < reach {
		for i, center := range s.Center {
			want[i] = min(max(float64(center)+(want[i]-float64(center))*gain*reach/(reach+(gain-1)*away), 0), 255)
		}
	}
	return want
}

func TestEachLookAgreesWithCountingTheCells(t *testing.T) {
	for seed := range uint64(18) {
		r := rand.New(rand.NewPCG(seed, 8))
		s := reference.Scenario(r)
		run := newRun(t, s)
		reference.Advance(t, run, 200_000)
		b := run.Board()
		look := Look{Colors: ColorMode(seed % 3), Hidden: sim.PlayerSet(r.Uint32() & r.Uint32())}
		if seed%2 == 0 {
			look.Empty = color.RGBA{uint8(r.Int()), uint8(r.Int()), uint8(r.Int()), 0xff}
		}
		for _, step := range []int{2, 3, 4, 8, 14, 16, 48} {
			reach := min(b.Radius()/step+3, 200)
			img := image.NewRGBA(image.Rect(-reach, -reach, reach, reach))
			var d Drawer
			d.Prepare(b, grid.Lattice(float64(step)), colorsOf(s), look)
			d.Draw(img)
			for range 100 {
				pixel := image.Pt(r.IntN(2*reach)-reach, r.IntN(2*reach)-reach)
				got, want := img.RGBAAt(pixel.X, pixel.Y), plainPixel(b, colorsOf(s), look, step, pixel)
				for i, channel := range channelsOf(got) {
					if math.Abs(float64(channel)-want[i]) > 1 {
						t.Fatalf("seed %d, %+v, step %d: pixel %v is %v, want %.1f", seed, look, step, pixel, got, want)
					}
				}
			}
		}
	}
}

func TestContrastShowsWhatTheAverageHidesAndKeepsPlainColors(t *testing.T) {
	s := preset(t, "five-mixed")
	run := newRun(t, s)
	reference.Advance(t, run, 100_000)
	shading := run.Board().Shading(colorsOf(s), Look{Colors: Contrast}, 8)
	shade := func(c rgb) color.RGBA {
		var out [4]uint8
		shadeAverages(out[:], []pixelSum{{rgb{255 - c[0], 255 - c[1], 255 - c[2]}, 1}}, &shading)
		return color.RGBA{out[0], out[1], out[2], out[3]}
	}
	for _, c := range append(colorsOf(s), palette.Paper) {
		if got := shade(channelsOf(c)); got != c {
			t.Errorf("%v becomes %v", c, got)
		}
	}
	redder := shading.Stretch.Center
	redder[0] += 3
	if gained := shade(redder).R - shade(shading.Stretch.Center).R; gained < 15 || gained > 24 {
		t.Errorf("a difference of 3 levels becomes one of %d", gained)
	}
}

func TestEveryPlayerShowsOnAnyEmptyColor(t *testing.T) {
	for _, empty := range slices.Concat(palette.PlayerColors, palette.Palette{{Color: palette.Paper}, {Color: color.RGBA{A: 0xff}}}) {
		for player, own := range palette.PlayerColors {
			shown := Look{Empty: empty.Color}.PlayerColor(player, own.Color)
			if distance(channelsOf(shown), channelsOf(empty.Color)) < 70 {
				t.Errorf("%s is %v on %v", own.Name, shown, empty.Color)
			}
		}
	}
}

func TestBookmarksKeepTheLook(t *testing.T) {
	plain := Bookmark{Scenario: preset(t, "three-knights"), Moves: 5}
	if before, _, _ := strings.Cut(string(plain.TOML()), "scenario"); before != "format = 1\nworld = \"spiral\"\nmoves = 5\n" {
		t.Errorf("a bookmark with nothing new starts with %q", before)
	}
	want := plain
	want.Scenario.Players[2].Name = "黒"
	want.Look = Look{Colors: Majority, Hidden: 0b101, Empty: color.RGBA{1, 2, 3, 0xff}}
	if got, err := ParseBookmark(want.TOML()); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	for line, cause := range map[string]string{`colors = "loud"`: "color mode", `hidden = ["Pink"]`: "Pink", `empty = "#12"`: "not a color"} {
		if _, err := ParseBookmark(append(plain.TOML(), line...)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gives %v", line, err)
		}
	}
}
