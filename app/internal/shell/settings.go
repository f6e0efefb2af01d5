package shell

import (
	"errors"
	"fmt"

	"truce/internal/backend"
	"truce/internal/tomlfile"
)

const settingsFormat = 1

// settings is what the window remembers besides each world's own state.
type settings struct {
	world   string // the tab in front
	backend backend.Choice
}

var defaultSettings = settings{backend: backend.Auto}

func (s *settings) toml() []byte {
	return fmt.Appendf(nil, "format = %d\nworld = %s\nbackend = %q\n", settingsFormat, tomlfile.Quote(s.world), s.backend)
}

func (s *settings) parse(data []byte) error {
	file, err := tomlfile.Parse(data, settingsFormat)
	if err != nil {
		return err
	}
	choice := string(s.backend)
	return errors.Join(file.Text("world", &s.world), file.Text("backend", &choice), s.backend.UnmarshalText([]byte(choice)))
}
