package text

import (
	"slices"
	"testing"
)

func TestInitialsDiffer(t *testing.T) {
	if got, want := Initials([]string{"gold", "Green", "Gray", "2", "Émile"}), []string{"G", "Gr", "3", "4", "É"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
