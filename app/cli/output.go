// This file holds what the commands share for writing their results.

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

func writeJSON[Report runReport | sectorsReport | layoutReport | formulasReport | savannaReport](w io.Writer, r Report) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

// checkWritable refuses now the files that could not be written after long work. It skips "".
func checkWritable(paths ...string) error {
	for _, path := range paths {
		if path == "" {
			continue
		} else if err := safefile.Check(path); err != nil {
			return err
		}
	}
	return nil
}

// writePicture writes a file that takes a while to draw.
func writePicture(env *environment, path string, fill func(w io.Writer, progress func(done float64)) error) error {
	return draw(env, path, func(progress func(float64)) error {
		return safefile.Write(path, func(w io.Writer) error { return fill(w, progress) })
	})
}

// draw shows the progress of drawing something, which Ctrl-C may cut short.
func draw(env *environment, what string, work func(progress func(done float64)) error) error {
	progress := newProgress(env, "Drawing")
	defer progress.erase()
	err := work(progress.show)
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("%w; %s was not written", errInterrupted, what)
	}
	return err
}
