//go:build linux && cgo

package e2e

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

var (
	monkeyTime = flag.Duration("monkey", 30*time.Second, "how long the monkey plays; from 5m on, its memory is judged too")
	monkeySeed = flag.Uint64("monkey.seed", 1, "what it does")
	monkeyRace = flag.Bool("monkey.race", false, "give it a build with the race detector")
)

var (
	monkeyKeys = strings.Fields(`Return Return Return Escape Escape Escape Escape space BackSpace Home Tab Left Right Up Down Delete Insert F1 question
		plus minus bracketleft bracketright a b c d d f g i k l m n o p r s t v x 1 2 3 4 5 6 7 8 9
		ctrl+1 ctrl+1 ctrl+2 ctrl+3 ctrl+z ctrl+z ctrl+y ctrl+c ctrl+v ctrl+g ctrl+e ctrl+s ctrl+o ctrl+r ctrl+b ctrl+n`)
	monkeyWords = []string{"1e6", "300", "0", "-1", "1e99", "0.3", "queen", "2,7+fers", "Red", `"<b>=`, "#c33", "64"}
)

func TestAMonkeyBreaksNothing(t *testing.T) {
	w, r := newScreen(t), rand.New(rand.NewPCG(*monkeySeed, 0))
	if *monkeyRace {
		w.binary = filepath.Join(t.TempDir(), "truce")
		// Fyne's bindings of GL do arithmetic on pointers that the detector's other check refuses.
		if out, err := exec.Command("go", "build", "-race", "-gcflags=all=-d=checkptr=0", "-o", w.binary, "../..").CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	// It works so deep down that no clicks on Up lead it out of the test's folder.
	w.folder = filepath.Join(w.folder, strings.Repeat("d/", 100))
	os.MkdirAll(w.folder, 0o755)
	w.env = append(w.env, "HOME="+w.folder)
	w.start("--memory=256MiB")

	size, actions := image.Pt(1270, 690), 0
	var megabytes []int
	for end := time.Now().Add(*monkeyTime); time.Now().Before(end); actions++ {
		// It keeps off the File menu, where Quit is; the other commands there have keys.
		place := func() string {
			return fmt.Sprint("mousemove ", r.IntN(size.X), " ", 28+r.IntN(size.Y-28), " sleep 0.03")
		}
		var action string
		switch n := r.IntN(100); {
		case n < 35:
			action = place() + " click 1"
		case n < 38:
			action = fmt.Sprint("mousemove ", 90+r.IntN(200), " 14 sleep 0.03 click 1 sleep 0.1 mousemove_relative 10 ", 30+r.IntN(250), " sleep 0.03 click 1 key Escape")
		case n < 50:
			action = place() + " mousedown 1 " + place() + " " + place() + " mouseup 1"
		case n < 58:
			action = fmt.Sprint(place(), " click --delay 20 --repeat 3 ", 4+r.IntN(2))
		case n < 93:
			action = "key " + monkeyKeys[r.IntN(len(monkeyKeys))]
		case n < 98:
			action = "type -- " + monkeyWords[r.IntN(len(monkeyWords))]
		default:
			size = image.Pt(1000+r.IntN(280), 600+r.IntN(120))
			action = fmt.Sprint("windowsize ", w.id, " ", size.X, " ", size.Y)
		}
		w.command("xdotool", strings.Fields(action)...).Run() // if the window has gone, its status says so
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", w.process.Process.Pid))
		resident := regexp.MustCompile(`VmRSS:\s+(\d+)`).FindSubmatch(status)
		if resident == nil {
			w.expectCleanExit()
			t.Fatalf("the program ended at action %d: %s", actions, action)
		}
		kilobytes, _ := strconv.Atoi(string(resident[1]))
		megabytes = append(megabytes, kilobytes/1000)
		time.Sleep(60 * time.Millisecond)
	}
	var fifths []int
	for part := range slices.Chunk(megabytes, len(megabytes)/5+1) {
		fifths = append(fifths, slices.Sorted(slices.Values(part))[len(part)/2])
	}
	t.Logf("%d actions; the median resident size in each fifth of them, in MB: %v", actions, fifths)
	if *monkeyTime >= 5*time.Minute && fifths[4] > slices.Max(fifths[1:3])*5/4 {
		t.Error("its memory keeps growing")
	}
	w.process.Process.Signal(syscall.SIGTERM) // which only a main goroutine that still works can answer
	w.expectCleanExit()
}
