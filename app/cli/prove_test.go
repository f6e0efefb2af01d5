package cli

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

func TestProveAndVerify(t *testing.T) {
	t.Chdir(t.TempDir())
	got := succeed(t, "prove", "self-threat", "--json", "--out", "proof.toml")
	if want := `^\{"proved":true,"from_ring":\d+,"period":\d+,"shares":\{"":"2/3","Black":"1/3"\}\}\n$`; !regexp.MustCompile(want).MatchString(got) {
		t.Errorf("got %s", got)
	}
	certificate, _ := os.ReadFile("proof.toml")
	for file, content := range map[string]string{"false.toml": strings.Replace(string(certificate), `"knight"`, `"camel"`, 1), "cut.toml": string(certificate[:len(certificate)-5])} {
		if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for file, status := range map[string]int{"proof.toml": 0, "false.toml": 1, "cut.toml": 2, "missing.toml": 2, ".": 2} {
		if o := truce(t.Context(), "verify", file); o.status != status || (status == 0) != strings.Contains(o.stdout, "holds") {
			t.Errorf("%s gives %+v, want the status %d", file, o, status)
		}
	}
}

func TestNoProofIsNoFailure(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, want := range map[string]string{
		"prove two-queens --json --out none.toml": `{"proved":false,"rings":0,"reason":"proofs apply only to leapers`,
		"prove three-knights --time 50ms":         "--time allows more",
	} {
		o := truce(t.Context(), strings.Fields(args)...)
		if _, err := os.Stat("none.toml"); o.status != 0 || !strings.Contains(o.stdout, want) || err == nil {
			t.Errorf("%s gives %+v", args, o)
		}
	}
}

func TestAProofGivesWhatPlayDoes(t *testing.T) {
	proved, played := reportOf(t, "self-threat", "--moves=5e9"), reportOf(t, "self-threat", "--moves=5e9", "--no-leap")
	if proved.Proof == "" || played.Proof != "" || !reflect.DeepEqual(proved.Players, played.Players) {
		t.Errorf("%+v differs from %+v", proved, played)
	}
}

func TestFarMoves(t *testing.T) {
	t.Chdir(t.TempDir())
	googol := "1" + strings.Repeat("0", 100)
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"run self-threat --moves 1333333333336209333333334884217 --json", 0, `"last_cell":4000000000008632000000004656964}`},
		{"run self-threat --moves 1e100 --json", 0, `"pieces":` + googol},
		{"terms self-threat --player Black --from 1333333333336209333333334884217 --count 1", 0, " 4000000000008632000000004656964\n"},
		{"terms self-threat --sequence owners --from 1e100 --count 1", 0, googol + " "},
		{"run self-threat --moves 1e18 --png far.png --size 64", 0, "by proof"},
		{"run far.png --json", 0, `"moves":1000000000000000000,`},
		{"sectors self-threat --moves 1e18", 0, "2/3 empty, 1/3 Black"},
		{"run self-threat --moves 1e101", 2, "limit of 10^100"},
		{"run self-threat --moves 1e15 --no-leap", 2, "limit of 100,000,000,000,000"},
		{"run self-threat --moves 1e15 --save far.truce", 2, "limit of 100,000,000,000,000"},
		{"run self-threat --moves 1e19 --png far.png --size 64", 2, "pictures have a limit"},
		{"run hex-two-knights --moves 1e15", 2, "only to the square board"},
		{"terms two-queens --player Black --from 1e15 --count 1", 2, "only to leapers"},
		{"terms self-threat --sequence records --from 1e15 --count 1", 2, "no terms of the kind records"},
		{"terms self-threat --player Black --from 0 --count 1", 2, "the first term has the index 1"},
	} {
		if o := truce(t.Context(), strings.Fields(c.args)...); o.status != c.status || !strings.Contains(o.stdout+o.stderr, c.want) {
			t.Errorf("%s gives %+v, want %d and %q", c.args, o, c.status, c.want)
		}
	}
}
