package main

import (
	"fmt"
	"math"
	"os"
)

// printComparison prints how much faster Truce is than an earlier release.
func printComparison() {
	fmt.Println("\n| Work | Times as fast |\n|---|--:|")
	var ratios []float64
	for _, name := range vectors() {
		ratios = append(ratios, speedUp(15, playing(name, "100k")))
	}
	fmt.Printf("| The first 100,000 moves; geometric mean of the %d scenarios | %.2f |\n", len(ratios), geometricMean(ratios))
	for _, name := range []string{"three-cyclic", "five-mixed", "lopsided", "along-the-side"} {
		fmt.Printf("| %s, which cannot leap, to 256M moves | %.2f |\n", name, speedUp(7, playing(name, "256M")))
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

func playingAnAtlas(program string) float64 {
	folder := temporaryFolder()
	defer os.RemoveAll(folder)
	_, cost := run(program, "atlas", "random", "--count", "1024", "--out", folder)
	return cost.time.Seconds()
}
