package sequence_test

import (
	"context"
	"log"
	"os"

	"truce/sim"
	"truce/sim/sequence"
)

// This prints the first cells that stay empty when two knights play, which are A392179 in the OEIS.
func Example() {
	knights, err := sim.Preset("two-knights")
	if err != nil {
		log.Fatal(err)
	}
	emptyCells := sequence.Sequence{Scenario: knights, Kind: sequence.Cells, Player: sequence.Empty, Offset: 1}
	err = emptyCells.Write(context.Background(), os.Stdout, 5, sequence.Limits{}, nil)
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// 1 7
	// 2 8
	// 3 13
	// 4 14
	// 5 16
}
