package reference

import (
	"log"
	"os"
	"testing"
)

// RunInOwnFolders is a TestMain for tests whose boards may spill, which must not be into the user's cache.
func RunInOwnFolders(m *testing.M) {
	folder, err := os.MkdirTemp("", "truce")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	os.Setenv("XDG_CACHE_HOME", folder)
	m.Run()
}
