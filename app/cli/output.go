package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"truce/internal/safefile"
)

var errInterrupted = errors.New("interrupted")

func writeJSON[Report report | layoutReport | formulasReport | hexReport](w io.Writer, r Report) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

// writePicture writes a file that takes a while to draw, and that Ctrl-C may cut short.
func writePicture(env *environment, path string, draw func(w io.Writer, progress func(done float64)) error) error {
	progress := newProgress(env, "Drawing")
	defer progress.erase()
	err := safefile.Write(path, func(w io.Writer) error { return draw(w, progress.show) })
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("%w; %s was not written", errInterrupted, path)
	}
	return err
}
