package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

// progress is a line on the terminal that tells how far some work has come. It shows only once
// the work has taken a while.
type progress struct {
	terminal io.Writer // nil if standard error is not one
	doing    string
	start    time.Time
	shown    time.Time
}

const eraseLine = "\r\x1b[K"

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func newProgress(env *environment, doing string) *progress {
	p := &progress{doing: doing, start: time.Now(), shown: time.Now()}
	if isTerminal(env.stderr) {
		p.terminal = env.stderr
	}
	return p
}

func (p *progress) show(done float64) {
	if p.terminal == nil || done <= 0 || time.Since(p.shown) < time.Second/4 {
		return
	}
	p.shown = time.Now()
	left := time.Duration(min(time.Since(p.start).Seconds()*(1-done)/done, 1e9)) * time.Second
	fmt.Fprintf(p.terminal, "%s%s: %.1f%%, about %v left", eraseLine, p.doing, 100*done, left+time.Second)
}

func (p *progress) erase() {
	if p.terminal != nil {
		fmt.Fprint(p.terminal, eraseLine)
	}
}
