package savanna

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"

	"truce/internal/savefile"
	"truce/internal/text"
	"truce/internal/tomlfile"
)

// TOML returns the lines that parseConfig reads.
func (r Config) TOML() []byte {
	// A seed is text, since TOML's numbers stop at 2⁶³.
	file := fmt.Appendf(nil, "width = %d\nheight = %d\nseed = \"%d\"\nschedule = %q\n", r.Width, r.Height, r.Seed, r.Schedule)
	for rule, value := range r.Rules {
		file = fmt.Appendf(file, "%s = %d\n", ruleInfos[rule].Key, value)
	}
	return file
}

// parseConfig reads a config, which has yet to pass Check. What is missing has its default.
func parseConfig(file tomlfile.Table) (Config, error) {
	r := DefaultConfig()
	width, height, seed, schedule := int64(r.Width), int64(r.Height), fmt.Sprint(r.Seed), string(r.Schedule)
	err := errors.Join(
		tomlfile.Get(file, "width", "a whole number", &width), tomlfile.Get(file, "height", "a whole number", &height),
		file.Text("seed", &seed), file.Text("schedule", &schedule), r.Schedule.UnmarshalText([]byte(schedule)),
	)
	for _, info := range ruleInfos {
		value := int64(info.Default)
		err = errors.Join(err, tomlfile.Get(file, info.Key, "a whole number", &value), r.Rules.Set(info.Key, value))
	}
	r.Width, r.Height = int(width), int(height)
	if err == nil {
		r.Seed, err = ParseSeed(seed)
	}
	return r, err
}

// ParseSeed reads a seed.
func ParseSeed(written string) (uint64, error) {
	seed, err := strconv.ParseUint(text.Tidy(written), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("the seed %q is not a whole number from 0 to 2⁶⁴−1", text.Shorten(written, 40))
	}
	return seed, nil
}

// preamble is what a saved world has before its history and its cells.
type preamble struct {
	Now     Moment
	Ledger  Ledger
	Edited  bool
	Records uint32
}

// writeData writes all of the world that its config does not tell.
func (w *State) writeData(to io.Writer) error {
	return cmp.Or(
		binary.Write(to, binary.LittleEndian, preamble{w.now, w.ledger, w.edited, uint32(len(w.history))}),
		binary.Write(to, binary.LittleEndian, w.history),
		w.writeCells(to),
	)
}

// writeCells writes the cells in row order, four little-endian bytes each.
func (w *State) writeCells(to io.Writer) error {
	scratch, bytes := make([]Cell, w.width), make([]byte, 4*w.width)
	for row := range w.height {
		for col, c := range w.Row(row, scratch) {
			binary.LittleEndian.PutUint32(bytes[4*col:], uint32(c))
		}
		if _, err := to.Write(bytes); err != nil {
			return err
		}
	}
	return nil
}

// readData reads what writeData wrote. The config must have passed Check.
func readData(from io.Reader, r Config) (*State, error) {
	var p preamble
	if err := binary.Read(from, binary.LittleEndian, &p); err != nil {
		return nil, err
	}
	if p.Now < 0 || p.Now > AfterTicks(MaxTicks) || p.Records > 2*historyTicks {
		return nil, savefile.ErrDamaged
	}
	w := emptyState(r, Rows)
	w.now, w.ledger, w.edited, w.history = p.Now, p.Ledger, p.Edited, make([]Record, p.Records)
	if err := binary.Read(from, binary.LittleEndian, w.history); err != nil {
		return nil, err
	}
	bytes := make([]byte, 4*w.width)
	for row := range w.height {
		if _, err := io.ReadFull(from, bytes); err != nil {
			return nil, err
		}
		for col := range w.width {
			w.cells[w.site(col, row)] = Cell(binary.LittleEndian.Uint32(bytes[4*col:]))
		}
	}
	return w, nil
}
