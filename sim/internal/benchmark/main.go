// Benchmark prints the tables of docs/performance.md that concern playing. scripts/benchmark runs it.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"truce/internal/count"
	"truce/sim"
)

var (
	binary          = flag.String("truce", "./truce", "the `program` to measure")
	baselineProgram = flag.String("baseline", "", "another `program` to compare with, which takes SCENARIO.toml MOVES and prints what truce run --json does")
	divisor         = flag.Int64("shrink", 1, "divide every number of moves by this")
)

const vectors = "testdata/vectors"

// result is what a program prints, and what it has cost as a process.
type result struct {
	Seconds float64
	Players []struct {
		LastCell int64 `json:"last_cell"`
	}
	whole time.Duration
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	files, _ := filepath.Glob(filepath.Join(vectors, "*.toml"))
	if len(files) == 0 {
		log.Fatalf("there are no scenarios in %s", vectors)
	}
	fmt.Println("| Scenario | Moves | ns a move | Plain program | Times as fast |\n|---|---|--:|--:|--:|")
	paces := map[string]float64{}
	for _, name := range []string{"two-knights", "three-knights", "four-knights", "three-cyclic", "five-mixed"} {
		paces[name], _ = compare(name, 1e9)
	}
	logSum := 0.0
	for _, file := range files {
		_, ratio := compare(strings.TrimSuffix(filepath.Base(file), ".toml"), 256e6)
		logSum += math.Log(ratio)
	}
	fmt.Printf("| Geometric mean of those %d | | | | %.1f |\n", len(files), math.Exp(logSum/float64(len(files))))

	fmt.Println("\n| Scenario | Moves | Whole command | Times as fast a move |\n|---|---|--:|--:|")
	keepBoard("two-knights", 1e10, paces["two-knights"])
	keepBoard("five-mixed", 1e9, paces["five-mixed"])
}

// compare prints a row. The yardstick runs between two runs of Truce, of which the better counts.
func compare(name string, moves int64) (plainPace, ratio float64) {
	moves /= *divisor
	file := filepath.Join(vectors, name+".toml")
	args := []string{"run", file, "--moves", fmt.Sprint(moves), "--backend", "cpu", "--json", "--no-leap"}
	first := run(*binary, args...)
	plainSeconds, last := yardstick(file, moves)
	seconds := min(first.Seconds, run(*binary, args...).Seconds)
	if !slices.Equal(last, first.lastCells()) {
		log.Fatalf("%s ends on the cells %v, and with the plain program on %v", name, first.lastCells(), last)
	}
	plainPace, ratio = plainSeconds/float64(moves), plainSeconds/seconds
	fmt.Printf("| %s | %s | %.2f | %.1f | %.1f |\n", name, count.Short(float64(moves)), 1e9*seconds/float64(moves), 1e9*plainPace, ratio)
	return plainPace, ratio
}

func yardstick(file string, moves int64) (seconds float64, last []int64) {
	if *baselineProgram != "" {
		r := run(*baselineProgram, file, fmt.Sprint(moves))
		return r.Seconds, r.lastCells()
	}
	data, err := os.ReadFile(file)
	if err != nil {
		log.Fatal(err)
	}
	s, err := sim.ParseScenario(data)
	if err != nil {
		log.Fatal(err)
	}
	defer debug.FreeOSMemory()
	took, last := playPlainly(s, moves)
	return took.Seconds(), last
}

func keepBoard(name string, moves int64, plainPace float64) {
	moves /= *divisor
	took := run(*binary, "run", name, "--moves", fmt.Sprint(moves), "--backend", "cpu", "--no-leap", "--json", "--png", os.DevNull, "--size", "2048").whole.Seconds()
	fmt.Printf("| %s | %s | %.1f s | %.1f |\n", name, count.Short(float64(moves)), took, plainPace*float64(moves)/took)
}

func run(program string, args ...string) (r result) {
	start := time.Now()
	out, err := exec.Command(program, args...).Output()
	if r.whole = time.Since(start); err == nil {
		err = json.Unmarshal(out, &r)
	}
	if err != nil {
		log.Fatalf("%s %s: %v", program, strings.Join(args, " "), err)
	}
	return r
}

func (r result) lastCells() (cells []int64) {
	for _, p := range r.Players {
		cells = append(cells, p.LastCell)
	}
	return cells
}
