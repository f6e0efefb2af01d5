package armiestab

import (
	"fmt"

	"truce/armies"
	"truce/armies/edit"
	"truce/armies/exact"
)

func describeHandle(l armies.Layout, h edit.Handle) string {
	if h.Part < edit.Camp {
		return ""
	}
	name, points := l.Armies[h.Army].Name, h.Points(l)
	switch h.Part {
	case edit.Vertex:
		return fmt.Sprintf("%s's vertex %v", name, points[0])
	case edit.Edge:
		if line, ok := exact.LineThrough(points[0], points[1]); ok {
			return fmt.Sprintf("%s's edge on %s = %s", name, coordinates[line.Direction], exact.FormatCoordinate(line.At))
		}
		return fmt.Sprintf("%s's edge from %v to %v", name, points[0], points[1])
	}
	return fmt.Sprintf("%s's camp, of area %s", name, exact.FormatShort(exact.Area(points)))
}

// coordinates names what is constant along each direction.
var coordinates = [...]string{"x", "y", "x + y", "x − y"}
