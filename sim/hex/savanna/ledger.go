package savanna

// Census counts the cells with grass, and the animals.
type Census struct {
	Grass int64 `json:"grass"`
	Zebra int64 `json:"zebra"`
	Lion  int64 `json:"lion"`
}

// Ledger counts what has happened to animals.
type Ledger struct {
	Placed        int64 `json:"placed"` // at the start or by Set, less those that Set has removed
	ZebrasBorn    int64 `json:"zebras_born"`
	LionsBorn     int64 `json:"lions_born"`
	ZebrasStarved int64 `json:"zebras_starved"`
	LionsStarved  int64 `json:"lions_starved"`
	ZebrasEaten   int64 `json:"zebras_eaten"`
}

// Record is a world's census and ledger after some ticks.
type Record struct {
	Tick int64
	Census
	Ledger
}

// Lost returns the number of animals that are gone without a death to explain it.
func (r Record) Lost() int64 {
	return r.Placed + r.ZebrasBorn + r.LionsBorn - r.ZebrasStarved - r.LionsStarved - r.ZebrasEaten - r.Zebra - r.Lion
}

func (c *Census) add(other Census) {
	c.Grass, c.Zebra, c.Lion = c.Grass+other.Grass, c.Zebra+other.Zebra, c.Lion+other.Lion
}

func (c *Census) count(cell Cell, times int64) {
	c.Grass += times * int64(min(cell.Grass(), 1))
	switch cell.Kind() {
	case Zebra:
		c.Zebra += times
	case Lion:
		c.Lion += times
	}
}

// eventCounts is a ledger's entries as they are counted during a phase, by the CPU and by the kernels.
type eventCounts [5]uint32

// Indexes of eventCounts. A lion's come right after a zebra's.
const (
	born    = 0
	starved = 2
	eaten   = 4
)

// addEvents adds some events to the ledger.
func (l *Ledger) addEvents(e eventCounts) {
	l.ZebrasBorn += int64(e[born])
	l.LionsBorn += int64(e[born+1])
	l.ZebrasStarved += int64(e[starved])
	l.LionsStarved += int64(e[starved+1])
	l.ZebrasEaten += int64(e[eaten])
}
