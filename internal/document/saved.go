package document

import (
	"context"
	"errors"
	"io"

	"truce/internal/savefile"
	"truce/sim/board"
	"truce/sim/grid"
	"truce/sim/hex/savanna"
)

// WriteWorld saves a hex world, with what was in view.
func WriteWorld(ctx context.Context, to io.Writer, w *savanna.World, view *grid.Region) error {
	return savefile.Write(ctx, to, Bookmark{Recipe: new(w.Recipe()), Moves: w.Now.Tick(), View: view}.TOML(), w.WriteData)
}

// WriteRun saves a run of a bookmark's scenario. The run may have gone on beyond the bookmark's move.
func WriteRun(ctx context.Context, to io.Writer, at Bookmark, run *board.Snapshot, progress func(done float64)) error {
	return savefile.Write(ctx, to, at.TOML(), func(data io.Writer) error { return run.Write(data, progress) })
}

func readSaved(from io.Reader) (Document, error) {
	header, err := savefile.ReadHeader(from)
	if err != nil {
		return Document{}, err
	}
	doc := Document{Kind: Saved}
	if doc.Bookmark, err = ParseBookmark(header); err != nil {
		return Document{}, err
	}
	err = savefile.ReadData(from, func(data io.Reader) (err error) {
		switch doc.World() {
		case Hex:
			doc.Savanna, err = savanna.ReadData(data, *doc.Recipe)
		case Spiral:
			doc.Run, err = board.ReadRun(data, doc.Scenario)
		default:
			err = errors.New("it holds nothing that this Truce can open")
		}
		return err
	})
	return doc, err
}

// watched is a file that tells what share of it has been read, and ends when ctx does.
type watched struct {
	ctx        context.Context
	file       io.Reader
	read, size int64
	progress   func(done float64)
}

func (w *watched) Read(data []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := w.file.Read(data)
	if w.read += int64(n); w.size > 0 {
		w.progress(float64(w.read) / float64(w.size))
	}
	return n, err
}
