// Firstmoves plays the first 100,000 moves of a scenario file again and again, as the atlas and live
// edits do, and prints the best time as JSON. It uses only names that every release has.
package main

import (
	"fmt"
	"log"
	"os"
	"time"

	"truce/sim"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: firstmoves SCENARIO.toml")
	}
	data, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	scenario, err := sim.ParseScenario(data)
	if err != nil {
		log.Fatal(err)
	}
	best := time.Hour
	for range 20 {
		start := time.Now()
		game, err := sim.NewGame(scenario)
		if err != nil {
			log.Fatal(err)
		}
		game.Play(100_000, nil)
		best = min(best, time.Since(start))
	}
	fmt.Printf("{\"seconds\": %g}\n", best.Seconds())
}
