package cli

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"truce/app/internal/document"
	"truce/armies"
)

func check(t *testing.T, layout string, more ...string) (r layoutReport) {
	t.Helper()
	if err := json.Unmarshal([]byte(succeed(t, append([]string{"armies", "check", layout, "--json"}, more...)...)), &r); err != nil {
		t.Fatal(err)
	}
	return r
}

func TestExpectedAreas(t *testing.T) {
	var rows []struct {
		Layout string
		layoutReport
	}
	data, _ := os.ReadFile("../../testdata/armies/expected.json")
	if err := json.Unmarshal(data, &rows); err != nil || len(rows) != 17 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	for _, want := range rows {
		if got := check(t, strings.TrimSuffix(want.Layout, ".toml")); !reflect.DeepEqual(got, want.layoutReport) {
			t.Errorf("%s: got %+v, want %+v", want.Layout, got, want.layoutReport)
		}
	}
}

func TestCheckSaysWhoAttacksWhom(t *testing.T) {
	if out := succeed(t, "armies", "check", "at-war"); !strings.Contains(out, ": at war\n") || !strings.Contains(out, "Red and Green attack each other along") {
		t.Errorf("got\n%s", out)
	}
}

func TestAPictureOpensAsItsLayout(t *testing.T) {
	path := filepath.Join(t.TempDir(), "picture.png")
	want, _ := armies.Preset("three-symmetric")
	if drawn := check(t, "three-symmetric", "--png", path, "--size=300", "--lines=red"); !reflect.DeepEqual(check(t, path), drawn) {
		t.Error("the picture has other areas")
	}
	if o := truce(t.Context(), path); o.opened == nil || string(o.opened.Content.(document.Layout).TOML()) != string(want.TOML()) {
		t.Errorf("the window gets %+v", o)
	}
}

func TestSearchReportsWhatItWrites(t *testing.T) {
	path := filepath.Join(t.TempDir(), "found.toml")
	var reported layoutReport
	out := truce(t.Context(), "armies", "search", "--from=six-0104", "--time=300ms", "--out", path, "--json")
	if err := json.Unmarshal([]byte(out.stdout), &reported); err != nil || !reported.Peaceful || !reflect.DeepEqual(check(t, path), reported) {
		t.Errorf("reported %+v, and wrote %+v", out, check(t, path))
	}
}

func TestAnInterruptedSearchWithNothingLeavesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.toml")
	os.WriteFile(path, []byte("old"), 0o644)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	o := truce(ctx, "armies", "search", "--armies=5", "--out", path)
	if kept, _ := os.ReadFile(path); o.status != 1 || string(kept) != "old" {
		t.Errorf("got %+v, leaving %q", o, kept)
	}
}

func TestBadArmiesArguments(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, want := range map[string]string{
		"armies check two-ainly":                             `"two-ainley"`,
		"armies check two-knights":                           "not a layout",
		"run two-ainley --moves 1":                           "not a s",
		"armies check two-ainley --size 500":                 "need --png",
		"armies check two-ainley --png a.png --size 5":       "from 200",
		"armies check two-ainley --svg a.svg --lines Gren":   `"Green"`,
		"armies search --out a":                              "--armies is needed",
		"armies search --out a --armies 33":                  "from 2 to 32",
		"armies search --out a --armies 3 --time soon":       "--time",
		"armies search --out a --armies 3 --from two-ainley": "has 2 armies",
	} {
		if o := truce(t.Context(), strings.Fields(args)...); o.status != 2 || !strings.Contains(o.stderr, want) {
			t.Errorf("%s gives %+v", args, o)
		}
	}
}
