// This file keeps the peace: camps lose the ground that an edit attacks, and take up lines that it frees.

package edit

import (
	"slices"

	"truce/armies"
	"truce/armies/exact"
	"truce/armies/internal/geometry"
)

// leastArmyArea returns how small an edit may make one of so many armies. It is still easy to see,
// and about a tenth of what each army can have.
func leastArmyArea(armyCount int) float64 { return min(0.001, 0.1/float64(armyCount*armyCount)) }

// armyAreas adds up the estimated areas of each army's camps.
func armyAreas(camps []*boundedCamp, armyCount int) []float64 {
	areas := make([]float64, armyCount)
	for _, c := range camps {
		areas[c.army] += c.estimate.area
	}
	return areas
}

// leastAreas returns the area that each army keeps: leastArmyArea, or all that it has if that is less.
func leastAreas(camps []*boundedCamp, armyCount int) []float64 {
	areas := armyAreas(camps, armyCount)
	for army, area := range areas {
		areas[army] = min(area, leastArmyArea(armyCount)) * (1 - 1e-9) // rounding must not count as a loss
	}
	return areas
}

// partsOff returns the parts of a camp that are on none of some lines. That is the camp itself if none crosses it.
func (c *boundedCamp) partsOff(lines geometry.Lines) (parts []*boundedCamp) {
	for _, d := range exact.Directions() {
		crossing := lines[d].Overlapping(c.bounds[d])
		if len(crossing) == 0 {
			continue
		}
		for side, at := range [...]exact.Number{low: crossing[0].High, high: crossing[0].Low} {
			if w := (wall{d, side}); w.isBeyond(at, *w.opposite().in(&c.bounds)) {
				for _, piece := range piecesWithin(c.polygon, w, at) {
					parts = append(parts, newBoundedCamp(c.army, piece).partsOff(lines)...)
				}
			}
		}
		return parts
	}
	return []*boundedCamp{c}
}

// freedWall is a wall that a camp of some army has drawn back from.
type freedWall struct {
	wall
	army int
	at   exact.Number
}

// takeFreedLines returns the camps after each octagon that had an edge against an enemy's freed wall
// has moved that edge outward, as far as peace allows. So the cut between them moves as a whole.
func takeFreedLines(camps []*boundedCamp, freed []freedWall) []*boundedCamp {
	following := map[*boundedCamp][]wall{}
	for _, c := range camps {
		for _, f := range freed {
			w := f.opposite()
			if c.army != f.army && c.isOctagon && c.hasEdge(w) && exact.Equal(*w.in(&c.bounds), f.at) {
				following[c] = append(following[c], w)
			}
		}
	}
	grown := slices.Clone(camps)
	for i, c := range camps {
		if following[c] == nil {
			continue
		}
		room := c.room(camps, func(enemy *boundedCamp) bool { return following[enemy] != nil })
		walls := c.edgesWithin(room)
		for _, w := range following[c] {
			*w.in(&walls) = *w.in(&room)
		}
		grown[i] = newBoundedCamp(c.army, walls.Polygon())
	}
	return grown
}

// withAllCamps returns l with other camps for all of its armies.
func withAllCamps(l armies.Layout, camps []*boundedCamp) armies.Layout {
	l.Armies = slices.Clone(l.Armies)
	for i := range l.Armies {
		l.Armies[i].Camps = nil
	}
	for _, c := range camps {
		l.Armies[c.army].Camps = append(l.Armies[c.army].Camps, c.polygon)
	}
	return l
}
