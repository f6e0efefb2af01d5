// This file makes the random changes and the random starts of a walk.

package search

import (
	"math/rand/v2"
	"slices"
)

// perturb changes a few anchors at random, so that polishing ends at another local optimum. Every
// army keeps an anchor.
func perturb(r *rand.Rand, anchors []anchor, armies int) []anchor {
	for {
		i, j := r.IntN(len(anchors)), r.IntN(len(anchors))
		a, b := &anchors[i], &anchors[j]
		removable := len(anchors) > armies && armyHasAnother(anchors, i)
		gap := 1 / float64(len(anchors))
		switch kind := r.IntN(12); {
		case kind < 2: // move it anywhere
			a.x, a.y = r.Float64(), r.Float64()
		case kind < 4: // move it a little
			a.x, a.y = reflect(a.x+gap*r.NormFloat64()), reflect(a.y+gap*r.NormFloat64())
		case kind < 6 && i != j: // swap columns
			a.x, b.x = b.x, a.x
		case kind == 6 && removable && a.army != b.army: // swap armies
			a.army, b.army = b.army, a.army
		case kind == 7 && removable && a.army != b.army: // change its army
			a.army = b.army
		case kind == 8 && removable: // remove it
			anchors = slices.Delete(anchors, i, i+1)
		case kind == 9: // add one
			anchors = append(anchors, uncrowdedAnchor(r, anchors, a.army))
		case kind == 10: // slide all
			wrap(anchors, r.IntN(2) == 0, r.Float64())
		case kind == 11: // move it to open space
			*a = uncrowdedAnchor(r, anchors, a.army)
		default:
			continue
		}
		if r.IntN(3) > 0 {
			return anchors
		}
	}
}

func armyHasAnother(anchors []anchor, i int) bool {
	same := func(s anchor) bool { return s.army == anchors[i].army }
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
func wrap(anchors []anchor, sideways bool, by float64) {
	for i := range anchors {
		c := &anchors[i].y
		if sideways {
			c = &anchors[i].x
		}
		*c += by
		if *c > 1 {
			*c--
		}
	}
}

// uncrowdedAnchor returns a new anchor for an army, at the least crowded of some random points.
func uncrowdedAnchor(r *rand.Rand, anchors []anchor, army int) anchor {
	var best anchor
	most := -1.0
	for range 24 {
		x, y := r.Float64(), r.Float64()
		clearance := 1.0
		for _, s := range anchors {
			if s.army != army {
				for _, apart := range linesThrough(x-s.x, y-s.y) {
					clearance = min(clearance, max(apart, -apart))
				}
			}
		}
		if clearance > most {
			best, most = roundAnchor(army, x, y, clearance/2), clearance
		}
	}
	return best
}

// randomAnchors returns anchors to start from. Many of the best layouts look the same after a half
// or a quarter turn, with armies changing places, so it often gives them that symmetry.
func randomAnchors(r *rand.Rand, armies int) []anchor {
	var anchors []anchor
	turns := []int{1, 2, 4}[r.IntN(3)]
	radius := 0.5 / float64(armies)
	for first := 0; first < armies; {
		orbit := turns // how many armies the turns carry into each other
		for orbit > armies-first || orbit > 1 && r.IntN(8) == 0 {
			orbit /= 2
		}
		if orbit == 1 && turns > 1 && !slices.ContainsFunc(anchors, func(s anchor) bool { return s.x == 0.5 }) && r.IntN(3) > 0 {
			anchors = append(anchors, roundAnchor(first, 0.5, 0.5, radius))
			if r.IntN(2) == 0 {
				first++
				continue
			}
		}
		for more := true; more; more = r.IntN(armies) == 0 {
			s := uncrowdedAnchor(r, anchors, first)
			for turn := range turns {
				anchors = append(anchors, roundAnchor(first+turn%orbit, s.x, s.y, radius))
				for range 4 / turns {
					s.x, s.y = 1-s.y, s.x
				}
			}
		}
		first += orbit
	}
	return anchors
}
