package picture

import (
	"bytes"
	"image/gif"
	"os"
	"testing"
)

func TestAnimationsNeedNoProgressCallback(t *testing.T) {
	_, scene := play(t, "two-knights", 100)
	a := Animation{Frames: 3}
	var file bytes.Buffer
	if err := a.WriteGIF(t.Context(), &file, scene, nil); err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(&file)
	if err != nil || len(decoded.Image) != 3 {
		t.Fatalf("%v: %+v", err, decoded)
	}
	folder := t.TempDir()
	if err := a.WriteFrames(t.Context(), folder, scene, nil); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(FramePath(folder, 3)); err != nil {
		t.Error(err)
	}
}
