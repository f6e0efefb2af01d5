package main

import (
	"fmt"
	"math"
	"os"
)

// printComparison prints how much faster Truce is than an earlier release.
func printComparison() {
	fmt.Println("\n| Work | Times as fast |\n|---|--:|")
	var again, once []float64
	for _, name := range vectors() {
		again = append(again, speedUp(30, replayingFirstMoves(name)))
		once = append(once, speedUp(30, playing(name, "100k")))
	}
	fmt.Printf("| The first 100,000 moves, in a running program; geometric mean of the %d scenarios | %.2f |\n", len(again), geometricMean(again))
	fmt.Printf("| The same, in a program that has just started | %.2f |\n", geometricMean(once))
	for _, name := range []string{"three-cyclic", "five-mixed", "lopsided", "along-the-side"} {
		fmt.Printf("| %s, which cannot leap, to 256M moves | %.2f |\n", name, speedUp(15, playing(name, "256M")))
	}
	fmt.Printf("| `atlas random --count 1024` | %.2f |\n", speedUp(1, playingAnAtlas))
	if *long {
		fmt.Printf("| three-knights to 10¹² moves | %.2f |\n", speedUp(1, playing("three-knights", "1e12")))
	}
}

// speedUp runs the two programs in turn, so that they meet the same noise, and compares the best of each.
func speedUp(runs int, seconds func(program string) float64) float64 {
	before, now := math.Inf(1), math.Inf(1)
	for range runs {
		before = min(before, seconds(*earlier))
		now = min(now, seconds(*binary))
	}
	return before / now
}

func playing(name, moves string) func(program string) float64 {
	return func(program string) float64 {
		return play(program, "run", vectorFile(name), "--moves", moves, "--backend", "cpu", "--json").Seconds
	}
}

// replayingFirstMoves needs the folder firstmoves to have been built beside each program, with that program's code.
func replayingFirstMoves(name string) func(program string) float64 {
	return func(program string) float64 { return play(program+"-firstmoves", vectorFile(name)).Seconds }
}

func playingAnAtlas(program string) float64 {
	folder := temporaryFolder()
	defer os.RemoveAll(folder)
	return run(nil, program, "atlas", "random", "--count", "1024", "--out", folder).time.Seconds()
}
