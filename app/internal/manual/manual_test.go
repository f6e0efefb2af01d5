package manual

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestPagesKeepTheirTablesLinksAndPictures(t *testing.T) {
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, t.TempDir())
	}
	address, err := Publish(fstest.MapFS{
		"README.md":         {Data: []byte("# Truce")},
		"docs/hex.md":       {Data: []byte("# Hex & more\n\n[Files](files.md#runs) [Far](https://example.org/a.md)\n\n| a |\n|---|\n| b |\n")},
		"docs/images/a.png": {Data: []byte("picture")},
	}, "hex")
	if err != nil {
		t.Fatal(err)
	}
	page, _ := os.ReadFile(address.Path)
	for _, want := range []string{"<title>Hex &amp; more</title>", `href="files.html#runs"`, `href="https://example.org/a.md"`, "<td>b</td>", `href="../README.html"`} {
		if !strings.Contains(string(page), want) {
			t.Errorf("the page lacks %s:\n%s", want, page)
		}
	}
	for _, name := range []string{"images/a.png", "../README.html"} {
		_, err := os.Stat(filepath.Join(filepath.Dir(address.Path), name))
		if err != nil {
			t.Error(err)
		}
	}
}
