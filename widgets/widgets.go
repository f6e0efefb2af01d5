// Package widgets holds Fyne widgets for Truce's games: a viewport, a piece picker, a threat graph
// and matrix, a polygon editor and a plot. They show what they are given and report what the user
// does. None keeps application state, such as files or an undo history.
//
// Like Fyne's own widgets, they must be used on the main goroutine.
package widgets

import (
	"image/color"

	"truce/internal/figure"
	"truce/internal/sketch"
)

// PlayerBadge is how a player is shown: by a letter as well as by color.
type PlayerBadge struct {
	Name, Initial string
	Color         color.RGBA
}

func (b PlayerBadge) draw(s *sketch.Sketch, center figure.Point, radius float64) {
	s.Badge(b.Initial, b.Color, center, radius)
}

// notify calls a callback, unless it is nil.
func notify[T any](callback func(T), value T) {
	if callback != nil {
		callback(value)
	}
}
