package shell

import (
	"errors"
	"fmt"

	"truce/gpu"
	"truce/internal/memory"
	"truce/internal/tomlfile"
)

const settingsFormat = 1

// settings is what the window remembers besides each world's own state.
type settings struct {
	world   string // the tab in front
	backend gpu.Backend
	memory  memory.Budget // 0 for the default
	recent  []string      // paths, the latest first
	unsaved []string      // the worlds whose last state has edits that are in no file of the user's
}

var defaultSettings = settings{backend: gpu.Auto}

func (s *settings) toml() []byte {
	file := fmt.Appendf(nil, "format = %d\nworld = %s\nbackend = %q\n", settingsFormat, tomlfile.Quote(s.world), s.backend)
	if s.memory != 0 {
		file = fmt.Appendf(file, "memory = \"%d\"\n", s.memory)
	}
	return fmt.Appendf(file, "unsaved = %s\nrecent = %s\n", tomlfile.QuoteAll(s.unsaved), tomlfile.QuoteAll(s.recent))
}

func (s *settings) parse(data []byte) error {
	file, err := tomlfile.Parse(data, settingsFormat)
	if err != nil {
		return err
	}
	choice, budget := string(s.backend), ""
	err = errors.Join(file.Text("world", &s.world), file.Text("backend", &choice), s.backend.UnmarshalText([]byte(choice)), file.Text("memory", &budget),
		tomlfile.Get(file, "recent", "a list of paths", &s.recent), tomlfile.Get(file, "unsaved", "a list of worlds", &s.unsaved))
	if err == nil && budget != "" {
		s.memory, err = memory.Parse(budget)
	}
	return err
}
