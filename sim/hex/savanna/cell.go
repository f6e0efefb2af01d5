// Package savanna is a world of grass, zebras, lions and water on a grid of hexagons.
//
// A tick is seven phases, one for each color of hex.Seven, and then a pass in which grass grows and
// scents spread. In its phase an animal reads and writes only its own cell and the six around it,
// which no other animal of that color can reach. So the order of the cells within a phase cannot
// matter, and any number of threads, in any layout of memory, make the same world.
//
// A Config may name another coloring, to show what goes wrong: where two animals of one color step
// onto the same cell, one overwrites the other, and Record.Lost counts it.
package savanna

// Cell is all that there is in one hexagon. From the lowest bit up:
//
//	energy:8 kind:2 acted:1 collided:1 grass:4 zebraScent:8 lionScent:8
type Cell uint32

// Kind is what stands on a cell.
type Kind uint32

// The kinds. Whatever is outside the world counts as water with no scent.
const (
	Nobody Kind = iota
	Zebra
	Lion
	Water
)

// Limits of a cell's numbers.
const (
	MaxEnergy = 255
	MaxGrass  = 15
	MaxScent  = 255
)

const (
	kindShift, grassShift, zebraScentShift, lionScentShift = 8, 12, 16, 24

	acted     Cell = 1 << 10
	collided  Cell = 1 << 11
	occupant  Cell = 1<<grassShift - 1 // the bits that move with an animal
	grassBits Cell = MaxGrass << grassShift
	outside        = Cell(Water) << kindShift
)

// Kind returns what stands on the cell.
func (c Cell) Kind() Kind { return Kind(c >> kindShift & 3) }

// Energy returns that of the animal on the cell.
func (c Cell) Energy() int { return int(c & MaxEnergy) }

// Acted reports whether the animal on the cell has had its turn in this tick.
func (c Cell) Acted() bool { return c&acted != 0 }

// Collided reports whether the animal's last step overwrote another, as only a racy one can.
func (c Cell) Collided() bool { return c&collided != 0 }

// Grass returns the height of the grass.
func (c Cell) Grass() int { return int(c >> grassShift & MaxGrass) }

// ZebraScent returns how strongly the cell smells of zebras.
func (c Cell) ZebraScent() int { return int(c >> zebraScentShift & MaxScent) }

// LionScent returns how strongly the cell smells of lions.
func (c Cell) LionScent() int { return int(c >> lionScentShift) }

// With returns the cell with another occupant.
func (c Cell) With(kind Kind, energy int) Cell {
	return c&^occupant | Cell(kind)<<kindShift | Cell(energy)
}

// WithGrass returns the cell with another height of grass.
func (c Cell) WithGrass(height int) Cell { return c&^grassBits | Cell(height)<<grassShift }

func (k Kind) isAnimal() bool { return k-Zebra < 2 }

func (k Kind) String() string { return [...]string{"nobody", "zebra", "lion", "water"}[k] }
