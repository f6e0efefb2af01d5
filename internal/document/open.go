package document

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"truce/internal/pngfile"
	"truce/internal/presets"
	"truce/internal/safefile"
	"truce/internal/tomlfile"
	"truce/sim"
)

// Kind says where a document came from.
type Kind int

// Of these, only a picture holds a number of moves and a view.
const (
	Preset Kind = iota
	ScenarioFile
	Picture
)

// Document is something opened.
type Document struct {
	Bookmark
	Kind Kind
	Path string // empty for a preset
}

// Open opens the file with a name or, if there is none, the preset.
func Open(name string) (Document, error) {
	info, err := os.Stat(name)
	if err == nil && !info.IsDir() {
		return OpenFile(name)
	}
	s, unknown := presets.Find(name)
	switch {
	case unknown == nil:
		return Document{Bookmark: Bookmark{Scenario: s}}, nil
	case errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`):
		return Document{}, fmt.Errorf("no such file, and %w", unknown)
	}
	return OpenFile(name)
}

// OpenFile opens a scenario file or a picture, whatever its name. Its errors name the file.
func OpenFile(path string) (Document, error) {
	doc, err := read(path)
	if err != nil {
		return Document{}, fmt.Errorf("%s: %w", path, safefile.Cause(err))
	}
	if doc.Scenario.Name == "" {
		doc.Scenario.Name = strings.ToValidUTF8(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), "?")
	}
	doc.Path = path
	return doc, nil
}

func read(path string) (Document, error) {
	file, err := os.Open(path)
	if err != nil {
		return Document{}, err
	}
	defer file.Close()
	contents := bufio.NewReader(file)
	if start, _ := contents.Peek(len(pngfile.Signature)); string(start) == pngfile.Signature {
		return readPicture(contents)
	}
	data, err := io.ReadAll(io.LimitReader(contents, tomlfile.MaxSize+1))
	if err != nil {
		return Document{}, err
	}
	s, err := sim.ParseScenario(data)
	return Document{Bookmark: Bookmark{Scenario: s}, Kind: ScenarioFile}, err
}

func readPicture(contents io.Reader) (Document, error) {
	text, err := pngfile.ReadText(contents, Keyword)
	if errors.Is(err, pngfile.ErrNoText) {
		return Document{}, errors.New("the picture holds no scenario; Truce did not export it, or another program has removed that part")
	} else if err != nil {
		return Document{}, err
	}
	b, err := ParseBookmark(text)
	if err != nil {
		return Document{}, fmt.Errorf("the scenario in the picture: %w", err)
	}
	return Document{Bookmark: b, Kind: Picture}, nil
}
