package document

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"truce/armies"
	"truce/internal/pngfile"
	"truce/internal/safefile"
	"truce/internal/savefile"
	"truce/internal/text"
	"truce/internal/tomlfile"
	"truce/sim"
	"truce/sim/board"
	"truce/sim/hex/savanna"
)

// Kind says where a document came from.
type Kind int

// The kinds.
const (
	Preset Kind = iota
	TextFile
	Picture // or any other bookmark
	Saved
)

// Document is something opened.
type Document struct {
	Bookmark
	Kind Kind
	Path string // empty for a preset

	Savanna *savanna.World // only if it is a saved hex world
	Run     *board.Run     // only if it is a saved run
}

// HasMoment reports whether the document says which move to show, and from where.
func (d Document) HasMoment() bool { return d.Kind == Picture || d.Kind == Saved }

// Opener opens documents. One of any world may come; Expected decides only whose errors a faulty one gets.
type Opener struct {
	Expected World
	Progress func(done float64) // may be nil
}

// Open opens the file with a name or, if there is none, the preset.
func (o Opener) Open(ctx context.Context, name string) (Document, error) {
	expected := o.Expected
	info, err := os.Stat(name)
	if err == nil && !info.IsDir() || expected == Hex { // which has no presets
		return o.OpenFile(ctx, name)
	}
	s, noScenario := sim.Preset(name)
	l, noLayout := armies.Preset(name)
	switch {
	case noScenario == nil:
		return Document{Bookmark: Bookmark{Scenario: s}}, nil
	case noLayout == nil:
		return Document{Bookmark: Bookmark{Layout: &l}}, nil
	case !errors.Is(err, fs.ErrNotExist) || strings.ContainsAny(name, `./\`):
		return o.OpenFile(ctx, name)
	case expected == Armies:
		return Document{}, fmt.Errorf("no such file, and %w", noLayout)
	}
	return Document{}, fmt.Errorf("no such file, and %w", noScenario)
}

// OpenFile is Open for a file, whatever its extension. Its errors name the file.
func (o Opener) OpenFile(ctx context.Context, path string) (Document, error) {
	doc, err := o.read(ctx, path)
	if err != nil {
		return Document{}, fmt.Errorf("%s: %w", path, safefile.Cause(err))
	}
	name := &doc.Scenario.Name
	if doc.Layout != nil {
		name = &doc.Layout.Name
	}
	if *name == "" {
		*name = strings.ToValidUTF8(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), "?")
	}
	doc.Path = path
	return doc, nil
}

func (o Opener) read(ctx context.Context, path string) (Document, error) {
	file, err := os.Open(path)
	if err != nil {
		return Document{}, err
	}
	defer file.Close()
	watch := &watched{ctx: ctx, file: file, progress: o.Progress}
	if info, err := file.Stat(); err == nil && o.Progress != nil {
		watch.size = info.Size()
	}
	return Read(watch, o.Expected)
}

// Read is OpenFile for a file's contents.
func Read(from io.Reader, expected World) (Document, error) {
	contents := bufio.NewReader(from)
	if start, _ := contents.Peek(len(pngfile.Signature)); string(start) == pngfile.Signature {
		return readPicture(contents)
	} else if string(start) == savefile.Signature {
		return readSaved(contents)
	}
	data, err := io.ReadAll(io.LimitReader(contents, tomlfile.MaxSize+1))
	if err != nil {
		return Document{}, err
	}
	b, err := parse(data, expected)
	if err == nil {
		return Document{Bookmark: b, Kind: TextFile}, nil
	}
	if b, err := ParseBookmark(data); err == nil { // a state that the window has kept
		return Document{Bookmark: b, Kind: Picture}, nil
	}
	if source, _ := text.Decode(data); expected == Hex || !telltales[expected].MatchString(source) {
		for world, telltale := range telltales {
			if telltale.MatchString(source) {
				b, err = parse(data, world)
			}
		}
	}
	return Document{Bookmark: b, Kind: TextFile}, err
}

// telltales tell which world a file is meant for, even if it does not parse.
var telltales = map[World]*regexp.Regexp{
	Spiral: regexp.MustCompile(`(?im)^[ \t]*(\[\[[ \t]*players?[ \t]*\]\]|players?[ \t]*=)`),
	Armies: regexp.MustCompile(`(?im)^[ \t]*(\[\[[ \t]*arm(y|ies)[ \t]*\]\]|arm(y|ies)[ \t]*=)`),
}

func parse(data []byte, world World) (Bookmark, error) {
	if world == Armies {
		l, err := armies.ParseLayout(data)
		return Bookmark{Layout: &l}, err
	}
	s, err := sim.ParseScenario(data)
	if world == Hex && err != nil {
		err = errors.New("it is neither a saved world nor a picture that Truce has exported")
	}
	return Bookmark{Scenario: s}, err
}

func readPicture(contents io.Reader) (Document, error) {
	stored, err := pngfile.ReadText(contents, Keyword)
	if errors.Is(err, pngfile.ErrNoText) {
		return Document{}, errors.New("the picture holds no scenario, layout or world; Truce did not export it, or another program has removed that part")
	} else if err != nil {
		return Document{}, err
	}
	b, err := ParseBookmark(stored)
	if err != nil {
		return Document{}, fmt.Errorf("what is stored in the picture: %w", err)
	}
	return Document{Bookmark: b, Kind: Picture}, nil
}
