// Benchmark prints the tables of docs/performance.md that are of whole commands. scripts/benchmark runs it.
package main

import (
	"flag"
	"log"
	"os/exec"
	"strings"
	"time"
)

var (
	binary        = flag.String("truce", "./truce", "the `program` to measure")
	earlier       = flag.String("earlier", "", "an earlier release's `program`, to compare with")
	otherBaseline = flag.String("baseline", "", "a `program` in place of the plain one, which takes SCENARIO.toml MOVES and prints what truce run --json does")
	divisor       = flag.Int64("shrink", 1, "divide the moves in the tables on playing by this")
	long          = flag.Bool("long", false, "also run the commands that take about a minute or more")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	printPlaying()
	printCommands()
	if *earlier != "" {
		printComparison()
	}
}

// cost is what a process has taken.
type cost struct {
	time      time.Duration
	peakBytes int64 // 0 if the system does not say
}

func run(program string, args ...string) (printed []byte, c cost) {
	command, start := exec.Command(program, args...), time.Now()
	printed, err := command.Output()
	if err != nil {
		log.Fatalf("%s %s: %v", program, strings.Join(args, " "), err)
	}
	state := command.ProcessState
	return printed, cost{time.Since(start), peakBytes(state)}
}
