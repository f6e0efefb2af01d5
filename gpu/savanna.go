package gpu

import (
	_ "embed"
	"image"
	"slices"
)

var (
	//go:embed shaders/savanna.glsl
	savannaSource string
	//go:embed shaders/phase.comp
	phaseSource string
	//go:embed shaders/racy.comp
	racySource string
	//go:embed shaders/grow.comp
	growSource string

	phaseKernel = &Kernel{Name: "phase.comp", Source: savannaSource + phaseSource}
	racyKernel  = &Kernel{Name: "racy.comp", Source: savannaSource + racySource}
	growKernel  = &Kernel{Name: "grow.comp", Source: savannaSource + growSource}
)

// SavannaPassKind says what a pass over the savanna's cells does.
type SavannaPassKind int

// The kinds of pass.
const (
	MoveOneColor SavannaPassKind = iota // the animals on cells of one color act
	MoveAll                             // all animals act at once, and may overwrite each other
	GrowGrass                           // grass grows, scents spread, and the cells are counted
)

// SavannaPass is one dispatch over the savanna's cells.
type SavannaPass struct {
	Kind  SavannaPassKind
	Key   uint32 // a cell's random number is a hash of this plus its number in row order
	Color int    // for MoveOneColor
	Tick  int    // the index of the SavannaCounts that it adds to
}

// SavannaCounts is what the kernels count in one tick.
type SavannaCounts struct {
	Events               [5]uint32 // zebras born, lions born, zebras starved, lions starved, zebras eaten
	Grass, Zebras, Lions uint32
}

// Savanna is the savanna's cells on a device. It is for one goroutine at a time, and after an error
// only Close works.
type Savanna[Cell ~uint32] struct {
	device    *Device
	size      image.Point
	hasPlaces int // 1 or 0

	cells, next, places, rules, counts Buffer
}

// LoadSavanna copies a savanna to a device. cells has a border of one cell around the given size. It is
// in row order, unless places tells the index in cells of each position in that order.
func LoadSavanna[Cell ~uint32](device *Device, size image.Point, cells []Cell, places []uint32, rules []int32) (*Savanna[Cell], error) {
	s := &Savanna[Cell]{device: device, size: size, hasPlaces: min(len(places), 1)}
	err := device.Do(func(q Queue) {
		upload(q, &s.cells, wordsOf(cells))
		upload(q, &s.next, wordsOf(cells)) // for the border, which no kernel writes
		upload(q, &s.places, places)
		upload(q, &s.rules, wordsOf(slices.Clone(rules))) // cgo refuses a slice of a struct that has pointers
	})
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Close frees the device's memory.
func (s *Savanna[Cell]) Close() { s.device.free(&s.cells, &s.next, &s.places, &s.rules, &s.counts) }

// Read copies the cells back.
func (s *Savanna[Cell]) Read(cells []Cell) error {
	return s.device.Do(func(q Queue) { q.Read(&s.cells, 0, wordsOf(cells)) })
}

// Run makes some passes in one round trip, and adds to the counts of their ticks.
func (s *Savanna[Cell]) Run(passes []SavannaPass, counts []SavannaCounts) error {
	return s.device.Do(func(q Queue) {
		upload(q, &s.counts, wordsOf(counts))
		for _, pass := range passes {
			s.dispatch(q, pass)
		}
		q.Read(&s.counts, 0, wordsOf(counts))
	})
}

func (s *Savanna[Cell]) dispatch(q Queue, pass SavannaPass) {
	kernel, columns := growKernel, s.size.X
	switch pass.Kind {
	case MoveOneColor:
		kernel, columns = phaseKernel, (s.size.X+13)/14*2 // two of every 14 cells in a row have the color
	case MoveAll:
		kernel = racyKernel
	}
	groups := image.Pt((columns+31)/32, (s.size.Y+3)/4)
	args := []int{s.size.X, s.size.Y, s.hasPlaces, int(int32(pass.Key)), pass.Tick, pass.Color}
	q.Dispatch(kernel, groups, args, &s.cells, &s.next, &s.places, &s.rules, &s.counts)
	if pass.Kind != MoveOneColor { // which alone works in place
		s.cells, s.next = s.next, s.cells
	}
}
