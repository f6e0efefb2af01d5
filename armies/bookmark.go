package armies

import (
	"fmt"

	"truce/internal/savefile"
	"truce/internal/tomlfile"
)

// worldName is what files call this puzzle.
const worldName = "armies"

// Bookmark returns the layout in the ASCII form that an exported PNG holds.
func (l Layout) Bookmark() []byte {
	return fmt.Appendf(savefile.StartBookmark(worldName, 1), "layout = %s\n", tomlfile.QuoteASCII(string(l.TOML())))
}

// ParseBookmark reads what Layout.Bookmark wrote.
func ParseBookmark(data []byte) (Layout, error) {
	file, err := savefile.ParseBookmark(data, worldName)
	var written string
	if err == nil {
		err = file.Text("layout", &written)
	}
	if err != nil {
		return Layout{}, err
	}
	return ParseLayout([]byte(written))
}
