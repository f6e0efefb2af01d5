package gpu

import "image/color"

// Shading says how the cells under a pixel give its color. Equal ones give equal pictures.
type Shading struct {
	Players int
	Colors  [33]color.RGBA // of an empty cell, and then of each player's pieces

	// Majority gives a pixel the color of the player with the most pieces under it, or the mean of those
	// who tie. Without it, a pixel gets the mean color of its cells, which is then stretched.
	Majority bool
	Stretch  Stretch
}

// Stretch moves the colors near Center away from it. One at a distance d below Reach goes to
// d·Gain·Reach / (Reach + (Gain−1)·d), and all others stay. The zero Stretch changes nothing.
type Stretch struct {
	Center      [3]float32 // red, green and blue, from 0 to 255
	Reach, Gain float32
}
