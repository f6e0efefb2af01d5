package shell

import (
	"fmt"

	"truce/internal/tomlfile"
)

const settingsFormat = 1

// settings is what the window remembers besides each world's own state.
type settings struct {
	world string // the tab in front
}

func (s *settings) toml() []byte {
	return fmt.Appendf(nil, "format = %d\nworld = %s\n", settingsFormat, tomlfile.Quote(s.world))
}

func (s *settings) parse(data []byte) error {
	file, err := tomlfile.Parse(data, settingsFormat)
	if err != nil {
		return err
	}
	return file.Text("world", &s.world)
}
