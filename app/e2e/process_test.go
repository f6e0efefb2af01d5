//go:build linux && cgo

package e2e

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestWithoutADisplay(t *testing.T) {
	run := func(args ...string) (status int, stderr string) {
		var errors bytes.Buffer
		c := exec.Command(binary, args...)
		c.Env, c.Stderr = []string{"LANG=C.UTF-8"}, &errors
		c.Run()
		return c.ProcessState.ExitCode(), errors.String()
	}
	if status, stderr := run("run", "two-knights", "--moves=1k"); status != 0 || stderr != "" {
		t.Errorf("a command gives %d: %s", status, stderr)
	}
	if status, stderr := run(); status != 1 || !strings.HasPrefix(stderr, "truce: there is no display") {
		t.Errorf("the window gives %d: %s", status, stderr)
	}
}

func TestCtrlCEndsOnAWholeLine(t *testing.T) {
	var stderr bytes.Buffer
	c := exec.Command(binary, "terms", "two-knights", "--player=Red", "--count=1e13", "--max-moves=1e14")
	c.Stderr = &stderr
	pipe, _ := c.StdoutPipe()
	if err := c.Start(); err != nil {
		t.Fatal(err)
	}
	terms := bufio.NewReader(pipe)
	first, _ := terms.ReadString('\n')
	c.Process.Signal(os.Interrupt)
	rest, _ := io.ReadAll(terms)
	c.Wait()
	if first != "1 1\n" || !bytes.HasSuffix(rest, []byte("\n")) || c.ProcessState.ExitCode() != 1 || !strings.HasPrefix(stderr.String(), "truce: interrupted after") {
		t.Errorf("status %d: %s", c.ProcessState.ExitCode(), &stderr)
	}
}

func TestRunningOutOfSpaceLeavesTheOldPicture(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.png")
	os.WriteFile(path, []byte("old"), 0o644)
	out, err := exec.Command("sh", "-c", `ulimit -f 8; exec "$0" run five-mixed --moves 1M --png "$1"`, binary, path).CombinedOutput()
	kept, _ := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if err == nil || !strings.Contains(string(out), "cannot write "+path) || string(kept) != "old" || len(files) != 1 {
		t.Errorf("%v, leaving %v:\n%s", err, files, out)
	}
}

func TestCtrlCWritesTheBestLayoutSoFar(t *testing.T) {
	path := filepath.Join(t.TempDir(), "best.toml")
	limit, cancel := context.WithTimeout(t.Context(), 2*time.Minute) // for a search that ignores Ctrl-C
	defer cancel()
	// The first find takes milliseconds, but a busy machine gets longer.
	for wait := time.Second / 2; wait < time.Minute; wait *= 2 {
		var stdout bytes.Buffer
		c := exec.CommandContext(limit, binary, "armies", "search", "--armies=4", "--time=1h", "--out", path, "--json")
		c.Stdout = &stdout
		if err := c.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(wait)
		if c.Process.Signal(os.Interrupt); c.Wait() != nil {
			continue
		}
		if checked, _ := exec.Command(binary, "armies", "check", path, "--json").Output(); !bytes.HasPrefix(checked, []byte(`{"peaceful":true`)) || string(checked) != stdout.String() {
			t.Errorf("it reported %s and wrote %s", &stdout, checked)
		}
		return
	}
	t.Error("no interrupted search wrote a layout")
}

func TestAKilledRunLeavesAWholeSave(t *testing.T) {
	path := filepath.Join(t.TempDir(), "long.truce")
	c := exec.Command(binary, "run", "two-knights", "--moves=1e14", "--backend=cpu", "--save", path)
	if err := c.Start(); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if _, err := os.Stat(path); err == nil {
			break
		}
	}
	c.Process.Kill()
	c.Wait()
	if out, err := exec.Command(binary, "run", path).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}
