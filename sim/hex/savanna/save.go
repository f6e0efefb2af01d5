package savanna

import (
	"context"
	"io"

	"truce/internal/savefile"
	"truce/sim/grid"
	"truce/sim/internal/bookmark"
)

// worldName is what files call the savanna's world.
const worldName = "hex"

// Bookmark is a moment of a savanna, with what was in view. Exported pictures and saved savannas each hold one.
type Bookmark struct {
	Config Config
	Ticks  int64
	View   *grid.Region // nil for the whole savanna
}

// TOML returns the bookmark as ParseBookmark reads it, in ASCII.
func (b Bookmark) TOML() []byte {
	return append(bookmark.Start(worldName, b.Ticks, b.View), b.Config.TOML()...)
}

// ParseBookmark reads a bookmark. Its config has yet to pass Check, which depends on the memory at hand.
func ParseBookmark(data []byte) (Bookmark, error) {
	file, ticks, view, err := bookmark.Parse(data, worldName)
	if err != nil {
		return Bookmark{}, err
	}
	config, err := parseConfig(file)
	return Bookmark{config, ticks, view}, err
}

// Save writes the savanna as a .truce file, unless ctx ends first. view may be nil.
func (w *State) Save(ctx context.Context, to io.Writer, view *grid.Region) error {
	return savefile.Write(ctx, to, Bookmark{w.Config(), w.now.Tick(), view}.TOML(), w.writeData)
}

// Load reads what Save wrote. It refuses a savanna that needs more bytes than memory, which is as in Config.Check.
func Load(from io.Reader, memory int64) (w *State, b Bookmark, err error) {
	header, err := savefile.ReadHeader(from)
	if err == nil {
		b, err = ParseBookmark(header)
	}
	if err == nil {
		err = b.Config.Check(Rows, memory)
	}
	if err == nil {
		err = savefile.ReadData(from, func(data io.Reader) (err error) {
			w, err = readData(data, b.Config)
			return err
		})
	}
	if err != nil {
		return nil, Bookmark{}, err
	}
	return w, b, nil
}
