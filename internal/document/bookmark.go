// Package document opens whatever holds a scenario or a layout: a preset, a file or a picture.
package document

import (
	"cmp"
	"errors"
	"fmt"

	"truce/armies"
	"truce/internal/memory"
	"truce/internal/tomlfile"
	"truce/sim"
	"truce/sim/grid"
	"truce/sim/hex/savanna"
)

// Keyword names the bookmark among a PNG's texts.
const Keyword = "Truce"

const bookmarkFormat = 1

// World is one of the things that Truce explores. Files spell it this way.
type World string

// The worlds.
const (
	Spiral World = "spiral"
	Armies World = "armies"
	Hex    World = "hex"
)

// Bookmark is a layout of armies, or else a moment in a hex world or a spiral game, with what was in view.
type Bookmark struct {
	Layout *armies.Layout

	Recipe   *savanna.Recipe
	Scenario sim.Scenario
	Moves    int64        // or ticks
	View     *grid.Region // nil for the whole board
}

// World returns the world that the bookmark is in.
func (b Bookmark) World() World {
	if b.Layout != nil {
		return Armies
	} else if b.Recipe != nil {
		return Hex
	}
	return Spiral
}

// TOML returns the bookmark as ParseBookmark reads it, in ASCII.
func (b Bookmark) TOML() []byte {
	file := fmt.Appendf(nil, "format = %d\nworld = %q\n", bookmarkFormat, b.World())
	if b.Layout != nil {
		return fmt.Appendf(file, "layout = %s\n", tomlfile.QuoteASCII(string(b.Layout.TOML())))
	}
	file = fmt.Appendf(file, "moves = %d\n", b.Moves)
	if v := b.View; v != nil {
		file = fmt.Appendf(file, "view = [%v, %v, %v, %v]\n", v.Left, v.Bottom, v.Right, v.Top)
	}
	if b.Recipe != nil {
		return append(file, b.Recipe.TOML()...)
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
	var world, scenario, layout string
	var view []float64
	if err := errors.Join(
		file.Text("world", &world),
		file.Text("layout", &layout),
		file.Text("scenario", &scenario),
		tomlfile.Get(file, "moves", "a whole number", &b.Moves),
		tomlfile.Get(file, "view", "four numbers", &view),
	); err != nil {
		return Bookmark{}, err
	}
	if len(view) == 4 {
		b.View = &grid.Region{Left: view[0], Bottom: view[1], Right: view[2], Top: view[3]}
	}
	switch {
	case World(world) == Armies:
		l, err := armies.ParseLayout([]byte(layout))
		return Bookmark{Layout: &l}, err
	case World(world) != Spiral && World(world) != Hex:
		return Bookmark{}, fmt.Errorf("it is of the world %q, which this Truce does not have", world)
	case b.Moves < 0 || b.Moves > sim.MaxMoves:
		return Bookmark{}, fmt.Errorf("the number of moves, %d, is out of range", b.Moves)
	case file.Has("view") && (b.View == nil || !b.View.Sound()):
		return Bookmark{}, errors.New("the view is not a rectangle of the board")
	case World(world) == Hex:
		recipe, err := savanna.ParseRecipe(file)
		b.Recipe = &recipe
		return b, cmp.Or(err, recipe.Check(savanna.Rows, memory.Current()))
	}
	b.Scenario, err = sim.ParseScenario([]byte(scenario))
	return b, err
}
