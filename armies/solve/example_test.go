package solve_test

import (
	"context"
	"fmt"
	"log"

	"truce/armies"
	"truce/armies/solve"
)

func ExampleOptimum() {
	layout, err := armies.Preset("five-pinwheel")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := solve.Optimum(context.Background(), layout, solve.Options{Digits: 20, Degree: 4})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Value(), "=", solution.ClosedForm())
	// Output: 0.031180751631538303923 = (5 - sqrt(2))/115
}
