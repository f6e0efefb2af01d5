package spiral

import "testing"

// The spiral is a walk that turns left whenever the cell on its left is new.
func TestNumberingFollowsTheWalk(t *testing.T) {
	at, heading := Point{}, Point{0, -1}
	seen := map[Point]bool{}
	for cell := range int64(20_000) {
		if At(cell) != at || Cell(at) != cell {
			t.Fatalf("cell %d is at %v, but At gives %v and Cell gives %d", cell, at, At(cell), Cell(at))
		}
		seen[at] = true
		if left := (Point{-heading.Y, heading.X}); !seen[at.Add(left)] {
			heading = left
		}
		at = at.Add(heading)
	}
}

func TestAheadEndsInACorner(t *testing.T) {
	for cell := int64(1); cell < 5000; cell++ {
		place, r := Locate(At(cell)), Ring(cell)
		corners := [...]Point{Right: {r, r}, Top: {-r, r}, Left: {-r, -r}, Bottom: {r, -r}}
		if end := At(cell + int64(place.Ahead) - 1); end != corners[place.Side] {
			t.Fatalf("the side of cell %d ends at %v, want %v", cell, end, corners[place.Side])
		}
	}
}

func TestFarRings(t *testing.T) {
	for _, r := range []int{1e6, 47_453_133, 1e8, 1e9} {
		for _, cell := range []int64{RingStart(r), RingStart(r+1) - 1} {
			if Ring(cell) != r || Cell(At(cell)) != cell {
				t.Errorf("cell %d of ring %d: Ring gives %d, and its coordinates %d", cell, r, Ring(cell), Cell(At(cell)))
			}
		}
	}
}
