package paged

import (
	"os"
	"testing"
)

func TestASpillFileIsGoneOnceItIsClosed(t *testing.T) {
	file, err := createTemporary(os.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	back := make([]byte, 4)
	file.WriteString("page")
	file.ReadAt(back, 0)
	file.Close()
	_, err = os.Stat(file.Name())
	if string(back) != "page" || !os.IsNotExist(err) {
		t.Errorf("read %q back, and looking for the file gives %v", back, err)
	}
}
