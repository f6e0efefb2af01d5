package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func expect(t *testing.T, path, contents string, filesInFolder int) {
	t.Helper()
	got, err := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if err != nil || string(got) != contents || len(files) != filesInFolder {
		t.Errorf("%s holds %q (%v) among %v", path, got, err, files)
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if err := WriteBytes(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	full := errors.New("disk full")
	err := Write(path, func(w io.Writer) error {
		w.Write(make([]byte, 1<<20))
		return full
	})
	if !errors.Is(err, full) || !strings.Contains(err.Error(), path) || Check(path) != nil {
		t.Errorf("got %v", err)
	}
	expect(t, path, "old", 1)
}

func TestLinksAndModesSurvive(t *testing.T) {
	folder := t.TempDir()
	target, link := filepath.Join(folder, "target"), filepath.Join(folder, "link")
	if err := errors.Join(os.WriteFile(target, nil, 0o600), os.Symlink(target, link), WriteBytes(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	expect(t, target, "new", 2)
	if info, _ := os.Stat(target); info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is now %v", info.Mode())
	}
}

func TestCheckNamesThePathAndNotTheTempFile(t *testing.T) {
	folder := t.TempDir()
	for _, path := range []string{folder, filepath.Join(folder, "missing", "file")} {
		if err := Check(path); err == nil || !strings.Contains(err.Error(), path) || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("got %v", err)
		}
	}
}
