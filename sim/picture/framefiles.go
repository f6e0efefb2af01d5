package picture

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"truce/internal/savefile"
)

// FramePath returns the file of a frame, counted from 1.
func FramePath(folder string, number int) string {
	return filepath.Join(folder, fmt.Sprintf("frame-%04d.png", number))
}

// FrameFiles returns the names of the files in a folder that WriteFrames writes, and of those that it
// removes: the later frames of an animation that Truce drew there before.
func (a Animation) FrameFiles(folder string) (written, removed []string) {
	for number := 1; number <= a.Frames; number++ {
		written = append(written, FramePath("", number))
	}
	there, _ := fs.Glob(os.DirFS(folder), "frame-[0-9][0-9][0-9][0-9].png") // the pattern is valid
	removed = slices.DeleteFunc(there, func(name string) bool {
		return name <= FramePath("", a.Frames) || !hasBookmark(filepath.Join(folder, name))
	})
	return written, removed
}

func hasBookmark(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	_, err = savefile.ReadPNG(file)
	return err == nil
}
