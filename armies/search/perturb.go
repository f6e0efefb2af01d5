package search

import (
	"math/rand/v2"
	"slices"
)

// hop changes a few sites at random, so that polishing lands in another basin. Every army keeps a site.
func hop(r *rand.Rand, sites []site, armies int) []site {
	for {
		i, j := r.IntN(len(sites)), r.IntN(len(sites))
		a, b := &sites[i], &sites[j]
		spare := len(sites) > armies && hasComrade(sites, i)
		gap := 1 / float64(len(sites))
		switch kind := r.IntN(12); {
		case kind < 2:
			a.x, a.y = r.Float64(), r.Float64()
		case kind < 4:
			a.x, a.y = reflect(a.x+gap*r.NormFloat64()), reflect(a.y+gap*r.NormFloat64())
		case kind < 6 && i != j:
			a.x, b.x = b.x, a.x
		case kind == 6 && spare && a.army != b.army:
			a.army, b.army = b.army, a.army
		case kind == 7 && spare && a.army != b.army:
			a.army = b.army
		case kind == 8 && spare:
			sites = slices.Delete(sites, i, i+1)
		case kind == 9:
			sites = append(sites, outpost(r, sites, a.army))
		case kind == 10:
			wrap(sites, r.IntN(2) == 0, r.Float64())
		case kind == 11:
			*a = outpost(r, sites, a.army)
		default:
			continue
		}
		if r.IntN(3) > 0 {
			return sites
		}
	}
}

func hasComrade(sites []site, i int) bool {
	same := func(s site) bool { return s.army == sites[i].army }
	return slices.ContainsFunc(sites[:i], same) || slices.ContainsFunc(sites[i+1:], same)
}

// reflect brings a coordinate back into the square.
func reflect(c float64) float64 {
	for c < 0 || c > 1 {
		c = min(max(c, -c), 2-c)
	}
	return c
}

// wrap slides all sites along an axis, as on a cylinder.
func wrap(sites []site, sideways bool, by float64) {
	for i := range sites {
		c := &sites[i].y
		if sideways {
			c = &sites[i].x
		}
		if *c += by; *c > 1 {
			*c--
		}
	}
}

// outpost returns a new site for an army, at the least crowded of some random points.
func outpost(r *rand.Rand, sites []site, army int) site {
	var best site
	most := -1.0
	for range 24 {
		x, y := r.Float64(), r.Float64()
		room := 1.0
		for _, s := range sites {
			if s.army != army {
				for _, apart := range linesThrough(x-s.x, y-s.y) {
					room = min(room, max(apart, -apart))
				}
			}
		}
		if room > most {
			best, most = roundSite(army, x, y, room/2), room
		}
	}
	return best
}

// scatter returns sites to start from. Many records look the same after a half or a quarter turn,
// with armies changing places, so it often gives them that symmetry.
func scatter(r *rand.Rand, armies int) []site {
	var sites []site
	turns := []int{1, 2, 4}[r.IntN(3)]
	radius := 0.5 / float64(armies)
	for first := 0; first < armies; {
		orbit := turns // how many armies the turns carry into each other
		for orbit > armies-first || orbit > 1 && r.IntN(8) == 0 {
			orbit /= 2
		}
		if orbit == 1 && turns > 1 && !slices.ContainsFunc(sites, func(s site) bool { return s.x == 0.5 }) && r.IntN(3) > 0 {
			if sites = append(sites, roundSite(first, 0.5, 0.5, radius)); r.IntN(2) == 0 {
				first++
				continue
			}
		}
		for more := true; more; more = r.IntN(armies) == 0 {
			s := outpost(r, sites, first)
			for turn := range turns {
				sites = append(sites, roundSite(first+turn%orbit, s.x, s.y, radius))
				for range 4 / turns {
					s.x, s.y = 1-s.y, s.x
				}
			}
		}
		first += orbit
	}
	return sites
}
