package search_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"truce/armies"
	"truce/armies/edit"
	"truce/armies/exact"
	"truce/armies/search"
)

// This search for two armies stops at the best known score, or else after a minute.
func ExampleRun() {
	ctx, stop := context.WithTimeout(context.Background(), time.Minute)
	defer stop()
	goal := armies.Fraction(7, 48)
	best := search.Run(ctx, edit.NewLayout(2), exact.Identity, 1, func(r search.Result) {
		if r.Score.Cmp(goal) >= 0 {
			stop()
		}
	})
	fmt.Println(best.Score)
	// Output: 7/48
}

func ExamplePolish() {
	layout, err := armies.Preset("five-pinwheel")
	if err != nil {
		log.Fatal(err)
	}
	polished := search.Polish(context.Background(), layout, exact.Identity)
	fmt.Printf("%v %.7f\n", polished.Improved, polished.Score.Float())
	// Output: true 0.0311808
}
