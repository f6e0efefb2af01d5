package savanna

import (
	"fmt"
	"math"

	"github.com/dustin/go-humanize"

	"truce/internal/count"
	"truce/internal/memory"
	"truce/internal/text"
	"truce/sim/hex"
)

// Limits of a world.
const (
	maxSide  = 1 << 16
	maxCells = 1 << 30
	MaxTicks = 1e12
)

// Schedule says which animals act at the same time.
type Schedule string

// The schedules.
const (
	Colored Schedule = "colored" // those on one color
	Racy    Schedule = "racy"    // all, so that some overwrite each other
)

// UnmarshalText reads a schedule in any letter case.
func (s *Schedule) UnmarshalText(name []byte) error {
	return text.OneOf(s, "schedule", string(name), Colored, Racy)
}

// Config is all that decides a new world.
type Config struct {
	Width, Height int
	Seed          uint64
	Rules         Rules
	Schedule      Schedule
}

// DefaultConfig returns the world that Truce starts with.
func DefaultConfig() Config { return Config{1024, 1024, 1, DefaultRules(), Colored} }

// Check returns why a world cannot be made within some bytes of memory, if it cannot. 0 stands for
// half the machine's.
func (r Config) Check(order MemoryOrder, memoryBytes int64) error {
	budget := memory.Budget(memoryBytes).OrDefault()
	size := fmt.Sprintf("a world of %s × %s cells", count.Full(int64(r.Width)), count.Full(int64(r.Height)))
	if r.Width < 1 || r.Height < 1 {
		return fmt.Errorf("%s is empty", size)
	}
	words := 1.0
	if order != Rows {
		words++
	}
	if r.Schedule == Racy {
		words++
	}
	const wordBytes = 4.2 // with the bits that tell where the animals are
	bytes := words * wordBytes * float64(r.Width+2) * float64(r.Height+2)
	needed := humanize.IBytes(uint64(min(bytes, math.MaxInt64)))
	if bytes >= math.MaxInt64 {
		needed = "over " + needed
	}
	switch {
	case max(r.Width, r.Height) > maxSide || r.Width*r.Height > maxCells:
		return fmt.Errorf("%s would need %s of memory, and is beyond the limits of %s a side and %s in all", size, needed, count.Full(maxSide), count.Full(maxCells))
	case bytes > float64(budget):
		return memory.ExceededError{Message: fmt.Sprintf("%s would need %s of memory, and may have %s", size, needed, budget)}
	}
	return nil
}

// New returns a world at its start. The config must have passed Check.
func New(r Config, order MemoryOrder) *State {
	w := emptyState(r, order)
	start := randomForTick(r.Seed, -1)
	land, life, middle := start.grassKey, start.animalKey, hex.Cell{Col: r.Width / 2, Row: r.Height / 2}
	w.eachRow(func(row int, cells []Cell) {
		for col := range cells {
			cells[col] = startingCell(col, row, middle.Distance(hex.Cell{Col: col, Row: row}) < 8, land, Scramble(life+uint32(row*w.width+col)))
		}
		w.setRow(row, cells)
	})
	record := w.Count()
	w.ledger.Placed = record.Zebra + record.Lion
	record.Ledger = w.ledger
	w.Log(record)
	return w
}

// startingCell lays out lakes, grass of uneven height, and scattered herds with a few lions in each. One is
// always in the middle, for the sake of small worlds.
func startingCell(col, row int, central bool, land, random uint32) Cell {
	if !central && 4*valueNoise(col, row, 6, land)+2*valueNoise(col, row, 5, land+1)+valueNoise(col, row, 3, land+2) < 7*66 {
		return outside
	}
	cell := Cell(0).WithGrass(min(valueNoise(col, row, 5, land+3)/12, MaxGrass))
	herd, roll, energy := central || valueNoise(col, row, 4, land+4) > 228, int(random&0xff), 64+int(random>>8&0x7f)
	switch {
	case herd && roll < 64:
		return cell.With(Zebra, energy)
	case herd && roll < 68:
		return cell.With(Lion, energy)
	}
	return cell
}

// valueNoise is a height from 0 to 255 that slopes evenly between random ones, 1<<shift cells apart.
func valueNoise(col, row, shift int, key uint32) int {
	peak := func(across, down int) int {
		return int(Scramble(Scramble(key)+uint32(row>>shift+down)<<16+uint32(col>>shift+across)) & 0xff)
	}
	side := 1 << shift
	x, y := col%side, row%side
	return ((peak(0, 0)*(side-x)+peak(1, 0)*x)*(side-y) + (peak(0, 1)*(side-x)+peak(1, 1)*x)*y) >> (2 * shift)
}
