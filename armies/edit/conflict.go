package edit

import (
	"fmt"
	"slices"

	"truce/armies"
	"truce/armies/exact"
	"truce/internal/text"
)

// AttackLines is the lines that each army attacks along.
type AttackLines []exact.Lines

// AttackLinesOf returns the reach of a layout's armies.
func AttackLinesOf(l armies.Layout) AttackLines {
	reach := make(AttackLines, len(l.Armies))
	for i, army := range l.Armies {
		bounds := make([]exact.Octagon, len(army.Camps))
		for j, camp := range army.Camps {
			bounds[j] = exact.Around(camp)
		}
		reach[i] = exact.LinesOf(bounds)
	}
	return reach
}

// Against returns the lines of all of an army's enemies.
func (r AttackLines) Against(army int) exact.Lines {
	var lines exact.Lines
	for _, d := range exact.Directions {
		var spans []exact.Span
		for _, enemy := range slices.Concat(r[:army], r[army+1:]) {
			spans = append(spans, enemy[d]...)
		}
		lines[d] = exact.Merge(spans)
	}
	return lines
}

// Conflict is two armies that share lines. Queens always attack both ways.
type Conflict struct {
	first, second  int
	along []exact.Direction
}

// Conflicts returns every pair of armies at war. There are none just if the layout is peaceful,
// since a camp has area in any span of the lines that cross it.
func (r AttackLines) Conflicts() []Conflict {
	var clashes []Conflict
	for a := range r {
		for b := a + 1; b < len(r); b++ {
			c := Conflict{first: a, second: b}
			for _, d := range exact.Directions {
				if slices.ContainsFunc(r[a][d], func(s exact.Span) bool { return len(r[b][d].Overlapping(s)) > 0 }) {
					c.along = append(c.along, d)
				}
			}
			if c.along != nil {
				clashes = append(clashes, c)
			}
		}
	}
	return clashes
}

// Describe puts the clash into words.
func (c Conflict) Describe(l armies.Layout) string {
	var along []string
	for _, d := range c.along {
		along = append(along, d.String())
	}
	if n := len(along); n > 1 && c.along[n-2] == exact.Falling {
		along = append(along[:n-2], "both diagonals")
	}
	return fmt.Sprintf("%s and %s attack each other along %s", l.Armies[c.first].Name, l.Armies[c.second].Name, text.List(along, 4))
}
