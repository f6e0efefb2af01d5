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
	width    int // of the longest line so far
}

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
	p.overwrite(fmt.Sprintf("%s: %.1f%%, about %v left", p.doing, 100*done, left+time.Second))
}

// overwrite covers the last line with spaces, since Windows' classic console would print an escape code.
func (p *progress) overwrite(line string) {
	p.width = max(p.width, len(line))
	fmt.Fprintf(p.terminal, "\r%-*s\r", p.width, line)
}

func (p *progress) erase() {
	if p.width > 0 {
		p.overwrite("")
	}
}
