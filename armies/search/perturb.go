// This file makes the random changes and the random starts of a walk.

package search

import (
	"math/rand/v2"
	"slices"
)

// perturb changes a few anchors at random, so that polishing ends at another local optimum. Every
// army keeps an anchor.
func perturb(r *rand.Rand, anchors []Anchor, armies int) []Anchor {
	for {
		i, j := r.IntN(len(anchors)), r.IntN(len(anchors))
		a, b := &anchors[i], &anchors[j]
		removable := len(anchors) > armies && armyHasAnother(anchors, i)
		gap := 1 / float64(len(anchors))
		switch kind := r.IntN(12); {
		case kind < 2: // move it anywhere
			a.X, a.Y = r.Float64(), r.Float64()
		case kind < 4: // move it a little
			a.X, a.Y = reflect(a.X+gap*r.NormFloat64()), reflect(a.Y+gap*r.NormFloat64())
		case kind < 6 && i != j: // swap columns
			a.X, b.X = b.X, a.X
		case kind == 6 && removable && a.Army != b.Army: // swap armies
			a.Army, b.Army = b.Army, a.Army
		case kind == 7 && removable && a.Army != b.Army: // change its army
			a.Army = b.Army
		case kind == 8 && removable: // remove it
			anchors = slices.Delete(anchors, i, i+1)
		case kind == 9: // add one
			anchors = append(anchors, UncrowdedAnchor(r, anchors, a.Army))
		case kind == 10: // slide all
			wrap(anchors, r.IntN(2) == 0, r.Float64())
		case kind == 11: // move it to open space
			*a = UncrowdedAnchor(r, anchors, a.Army)
		default:
			continue
		}
		if r.IntN(3) > 0 {
			return anchors
		}
	}
}

func armyHasAnother(anchors []Anchor, i int) bool {
	same := func(s Anchor) bool { return s.Army == anchors[i].Army }
	return slices.ContainsFunc(anchors[:i], same) || slices.ContainsFunc(anchors[i+1:], same)
}

// reflect brings a coordinate back into the square.
func reflect(c float64) float64 {
	for c < 0 || c > 1 {
		c = min(max(c, -c), 2-c)
	}
	return c
}

// wrap slides all anchors along an axis, as on a cylinder.
func wrap(anchors []Anchor, sideways bool, by float64) {
	for i := range anchors {
		c := &anchors[i].Y
		if sideways {
			c = &anchors[i].X
		}
		*c += by
		if *c > 1 {
			*c--
		}
	}
}

// UncrowdedAnchor returns a new anchor for an army, at the least crowded of some random points.
func UncrowdedAnchor(r *rand.Rand, anchors []Anchor, army int) Anchor {
	var best Anchor
	most := -1.0
	for range 24 {
		x, y := r.Float64(), r.Float64()
		clearance := 1.0
		for _, s := range anchors {
			if s.Army != army {
				for _, apart := range linesThrough(x-s.X, y-s.Y) {
					clearance = min(clearance, max(apart, -apart))
				}
			}
		}
		if clearance > most {
			best, most = RoundAnchor(army, x, y, clearance/2), clearance
		}
	}
	return best
}

// randomAnchors returns anchors to start from. Many of the best layouts look the same after a half
// or a quarter turn, with armies changing places, so it often gives them that symmetry.
func randomAnchors(r *rand.Rand, armies int) []Anchor {
	var anchors []Anchor
	turns := []int{1, 2, 4}[r.IntN(3)]
	radius := 0.5 / float64(armies)
	for first := 0; first < armies; {
		orbit := turns // how many armies the turns carry into each other
		for orbit > armies-first || orbit > 1 && r.IntN(8) == 0 {
			orbit /= 2
		}
		if orbit == 1 && turns > 1 && !slices.ContainsFunc(anchors, func(s Anchor) bool { return s.X == 0.5 }) && r.IntN(3) > 0 {
			anchors = append(anchors, RoundAnchor(first, 0.5, 0.5, radius))
			if r.IntN(2) == 0 {
				first++
				continue
			}
		}
		for more := true; more; more = r.IntN(armies) == 0 {
			s := UncrowdedAnchor(r, anchors, first)
			for turn := range turns {
				anchors = append(anchors, RoundAnchor(first+turn%orbit, s.X, s.Y, radius))
				for range 4 / turns {
					s.X, s.Y = 1-s.Y, s.X
				}
			}
		}
		first += orbit
	}
	return anchors
}
