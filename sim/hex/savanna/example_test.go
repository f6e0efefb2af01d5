package savanna_test

import (
	"fmt"
	"log"

	"truce/sim/hex/savanna"
)

// Run a small savanna for 100 ticks, with the seven colors and without them.
func Example() {
	for _, schedule := range []savanna.Schedule{savanna.Colored, savanna.Racy} {
		config := savanna.DefaultConfig()
		config.Width, config.Height, config.Schedule = 100, 80, schedule
		err := config.Check(savanna.Rows, 0)
		if err != nil {
			log.Fatal(err)
		}
		state := savanna.New(config, savanna.Rows)
		for goal := savanna.AfterTicks(100); state.Now() < goal; {
			state.Step(goal)
		}
		record := state.Count()
		fmt.Printf("%s: zebras %d, lions %d, vanished %d\n", schedule, record.Zebra, record.Lion, record.Lost())
	}
	// Output:
	// colored: zebras 23, lions 110, vanished 0
	// racy: zebras 48, lions 1, vanished 3547
}
