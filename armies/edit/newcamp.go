package edit

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"truce/armies"
	"truce/armies/exact"
	"truce/armies/internal/geometry"
	"truce/internal/figure"
)

// New camps are squares, with their corners on a grid of hundredths.
const (
	campGrid    = 100
	largestHalf = 5 // half a side, in steps of the grid
)

// AddPolygon adds a camp to an army, and returns it. With keepPeace, the enemies in a peaceful layout
// lose the ground that it attacks, and it fails if that would leave one of them next to nothing.
func AddPolygon(l armies.Layout, army int, camp armies.Camp, keepPeace bool) (armies.Layout, Handle, error) {
	if err := geometry.CheckSimple(camp); err != nil {
		return l, Handle{}, fmt.Errorf("that is no camp: %w", err)
	}
	s, added := newSite(l, army), newBoundedCamp(army, camp)
	if keepPeace && !atWar(s.camps) {
		if ruined := s.ruinedBy(&added.estimate); ruined >= 0 {
			return l, Handle{}, fmt.Errorf("a camp there would attack nearly all of %s", l.Armies[ruined].Name)
		}
		attacked := geometry.LinesOf([]exact.Octagon{added.bounds})
		var left []*boundedCamp
		for _, c := range s.camps {
			if c.army == army {
				left = append(left, c)
			} else {
				left = append(left, c.partsOff(attacked)...)
			}
		}
		l = withAllCamps(l, left)
	}
	l, h := withCamp(l, army, camp)
	return l, h, nil
}

// AddCampAt is AddPolygon for a square around a point. It is as large as is safe there, or else small.
func AddCampAt(l armies.Layout, army int, x, y float64, keepPeace bool) (armies.Layout, Handle, error) {
	s := newSite(l, army)
	const unsafeHalf = 2
	for half := int64(largestHalf); half > 0; half-- {
		camp := squareAround(x, y, half)
		if shape := newFloatShape(floatPolygon(camp)); s.worstShare(&shape, 1) >= 1 {
			return AddPolygon(l, army, camp, keepPeace)
		}
	}
	camp := squareAround(x, y, unsafeHalf)
	if shape := newFloatShape(floatPolygon(camp)); s.ruinedBy(&shape) >= 0 {
		camp = squareAround(x, y, 1)
	}
	return AddPolygon(l, army, camp, keepPeace)
}

// squareAround returns a square on the grid, moved into the unit square if need be.
func squareAround(x, y float64, half int64) armies.Camp {
	around := func(c float64) exact.Span {
		middle := min(max(int64(math.Round(c*campGrid)), half), campGrid-half)
		return exact.Span{Low: exact.Ratio(middle-half, campGrid), High: exact.Ratio(middle+half, campGrid)}
	}
	o := exact.UnitSquare()
	o[exact.Columns], o[exact.Rows] = around(x), around(y)
	return o.Polygon()
}

// AddCamp is AddPolygon for a square on open ground: a large one that is safe, or else one that
// costs the enemies little.
func AddCamp(l armies.Layout, army int, keepPeace bool) (armies.Layout, Handle, error) {
	s := newSite(l, army)
	var camp armies.Camp
	for _, size := range []struct {
		half       int64
		leastShare float64 // that every enemy keeps
	}{{largestHalf, 1}, {3, 1}, {3, 0.7}, {2, 0.6}, {1, 0}} {
		camp = s.place(squareAround(0.5, 0.5, size.half), size.leastShare)
		if camp != nil {
			return AddPolygon(l, army, camp, keepPeace)
		}
	}
	return l, Handle{}, errors.New("there is no open ground for another camp")
}

// Duplicate is AddPolygon for a copy of a camp, on the open ground where it costs the enemies least.
func Duplicate(l armies.Layout, h Handle, keepPeace bool) (armies.Layout, Handle, error) {
	if h.Part < Camp {
		return l, h, errors.New("first select a camp")
	}
	camp := newSite(l, h.Army).place(h.camp(l), 0)
	if camp == nil {
		return l, h, errors.New("there is no open ground for a copy of this camp")
	}
	return AddPolygon(l, h.Army, camp, keepPeace)
}

// site is a layout in which an army looks for the place of a new camp.
type site struct {
	army         int
	camps        []*boundedCamp
	areas, least []float64 // by army
}

func newSite(l armies.Layout, army int) *site {
	s := &site{army: army, camps: boundedCamps(l), areas: make([]float64, len(l.Armies))}
	s.least = leastAreas(s.camps, len(l.Armies))
	for _, c := range s.camps {
		s.areas[c.army] += c.estimate.area
	}
	return s
}

// areaLeft returns the area of an army that a new camp would not attack.
func (s *site) areaLeft(army int, added *floatShape) (area float64) {
	for _, c := range s.camps {
		if c.army == army {
			area += c.estimate.areaOff(added.bounds[:])
		}
	}
	return area
}

// ruinedBy returns an enemy to whom a new camp would leave too little, or −1.
func (s *site) ruinedBy(added *floatShape) int {
	for army, least := range s.least {
		if army != s.army && s.areaLeft(army, added) < least {
			return army
		}
	}
	return -1
}

// worstShare returns the least share of its area that any enemy would keep. Once that is known to be
// below wanted, it may return any such value.
func (s *site) worstShare(added *floatShape, wanted float64) float64 {
	worst := 1.0
	for army, area := range s.areas {
		if army != s.army && area > 0 && worst >= wanted {
			worst = min(worst, s.areaLeft(army, added)/area)
		}
	}
	return worst
}

// clearance returns how far a shape is from the nearest camp. It is negative if they may overlap.
func (s *site) clearance(shape *floatShape) float64 {
	least := math.Inf(1)
	for _, c := range s.camps {
		apart := math.Inf(-1)
		for d, own := range shape.bounds {
			other := c.estimate.bounds[d]
			normal := normalOf(own.direction)
			apart = max(apart, max(other.low-own.high, own.low-other.high)/math.Sqrt(normal.Dot(normal)))
		}
		least = min(least, apart)
	}
	return least
}

// place returns a camp moved to the open ground where the enemies keep most, and among such places
// to one with some space around it. It returns nil if they cannot all keep leastShare.
func (s *site) place(camp armies.Camp, leastShare float64) armies.Camp {
	const steps, enoughSpace = campGrid / 2, 0.1
	shape := newFloatShape(floatPolygon(camp))
	bounds, unit := exact.Around(camp), exact.UnitSquare()[exact.Columns]
	shiftsOf := func(lines exact.Span) (shifts []exact.Number) {
		for i := range int64(2*steps + 1) {
			if shift := exact.Ratio(i-steps, steps); unit.Holds(lines.Low.Add(shift)) && unit.Holds(lines.High.Add(shift)) {
				shifts = append(shifts, shift)
			}
		}
		return shifts
	}
	var best *exact.Point
	bestRating := []float64{leastShare} // the enemies' share, the space around it, and how near it is
	rows := shiftsOf(bounds[exact.Rows])
	for _, x := range shiftsOf(bounds[exact.Columns]) {
		for _, y := range rows {
			by := figure.Pt(x.Float(), y.Float())
			moved := shape.moved(by)
			space := s.clearance(&moved)
			if space < 0 {
				continue
			}
			rating := []float64{s.worstShare(&moved, bestRating[0]), min(space, enoughSpace), -by.Dot(by)}
			if slices.Compare(rating, bestRating) > 0 && s.ruinedBy(&moved) < 0 {
				best, bestRating = &exact.Point{X: x, Y: y}, rating
			}
		}
	}
	if best == nil {
		return nil
	}
	placed := make(armies.Camp, len(camp))
	for i, p := range camp {
		placed[i] = p.Add(*best)
	}
	return placed
}
