package board

import (
	"fmt"

	"truce/internal/tomlfile"
	"truce/sim"
	"truce/sim/grid"
	"truce/sim/internal/bookmark"
)

// worldName is what files call the spiral.
const worldName = "spiral"

// Bookmark is a moment of a game, with what was in view. Exported pictures and saved runs each hold one.
type Bookmark struct {
	Scenario sim.Scenario
	Moves    int64
	View     *grid.Region // nil for the whole board
}

// TOML returns the bookmark as ParseBookmark reads it, in ASCII.
func (b Bookmark) TOML() []byte {
	return fmt.Appendf(bookmark.Start(worldName, b.Moves, b.View), "scenario = %s\n", tomlfile.QuoteASCII(string(b.Scenario.TOML())))
}

// ParseBookmark reads a bookmark.
func ParseBookmark(data []byte) (Bookmark, error) {
	file, moves, view, err := bookmark.Parse(data, worldName)
	var written string
	if err == nil {
		err = file.Text("scenario", &written)
	}
	if err != nil {
		return Bookmark{}, err
	}
	s, err := sim.ParseScenario([]byte(written))
	return Bookmark{s, moves, view}, err
}
