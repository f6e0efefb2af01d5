package document

import (
	"context"
	"errors"
	"io"

	"truce/internal/pack"
	"truce/internal/savanna"
	"truce/internal/spiral"
)

// WriteWorld saves a hex world, with what was in view.
func WriteWorld(ctx context.Context, to io.Writer, w *savanna.World, view *spiral.Region) error {
	return pack.Write(ctx, to, Bookmark{Recipe: new(w.Recipe()), Moves: w.Now.Tick(), View: view}.TOML(), w.WriteData)
}

func readSaved(from io.Reader) (Document, error) {
	header, err := pack.ReadHeader(from)
	if err != nil {
		return Document{}, err
	}
	doc := Document{Kind: Saved}
	if doc.Bookmark, err = ParseBookmark(header); err != nil {
		return Document{}, err
	}
	if doc.World() != Hex {
		return Document{}, errors.New("it holds nothing that this Truce can open")
	}
	return doc, pack.ReadData(from, func(data io.Reader) (err error) {
		doc.Savanna, err = savanna.ReadData(data, *doc.Recipe)
		return err
	})
}
