// Package document opens whatever holds a spiral scenario: a preset, a scenario file or a picture.
package document

import (
	"errors"
	"fmt"

	"truce/internal/spiral"
	"truce/internal/tomlfile"
	"truce/sim"
)

// Keyword names the bookmark among a PNG's texts.
const Keyword = "Truce"

const bookmarkFormat = 1

// Bookmark is a moment in a game, and the part of the board that was in view.
type Bookmark struct {
	Scenario sim.Scenario
	Moves    int64
	View     *spiral.Region // nil for the whole board
}

// TOML returns the bookmark as ParseBookmark reads it, in ASCII.
func (b Bookmark) TOML() []byte {
	file := fmt.Appendf(nil, "format = %d\nworld = \"spiral\"\nmoves = %d\n", bookmarkFormat, b.Moves)
	if v := b.View; v != nil {
		file = fmt.Appendf(file, "view = [%v, %v, %v, %v]\n", v.Left, v.Bottom, v.Right, v.Top)
	}
	return fmt.Appendf(file, "scenario = %s\n", tomlfile.QuoteASCII(string(b.Scenario.TOML())))
}

// ParseBookmark reads a bookmark.
func ParseBookmark(data []byte) (Bookmark, error) {
	file, err := tomlfile.Parse(data, bookmarkFormat)
	if err != nil {
		return Bookmark{}, err
	}
	var b Bookmark
	var world, scenario string
	var view []float64
	if err := errors.Join(
		file.Text("world", &world),
		file.Text("scenario", &scenario),
		tomlfile.Get(file, "moves", "a whole number", &b.Moves),
		tomlfile.Get(file, "view", "four numbers", &view),
	); err != nil {
		return Bookmark{}, err
	}
	if len(view) == 4 {
		b.View = &spiral.Region{Left: view[0], Bottom: view[1], Right: view[2], Top: view[3]}
	}
	switch {
	case world != "spiral":
		return Bookmark{}, fmt.Errorf("it is of the world %q, which this Truce does not have", world)
	case b.Moves < 0 || b.Moves > sim.MaxMoves:
		return Bookmark{}, fmt.Errorf("the number of moves, %d, is out of range", b.Moves)
	case file.Has("view") && (b.View == nil || !b.View.Sound()):
		return Bookmark{}, errors.New("the view is not a rectangle of the board")
	}
	b.Scenario, err = sim.ParseScenario([]byte(scenario))
	return b, err
}
