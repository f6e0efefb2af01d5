package sim_test

import (
	"fmt"
	"log"

	"truce/sim"
)

func Example() {
	scenario, err := sim.ParseScenario([]byte(`
		[[player]]
		name = "Black"
		piece = "knight"

		[[player]]
		name = "Red"
		piece = "knight"`))
	if err != nil {
		log.Fatal(err)
	}
	game, err := sim.NewGame(scenario)
	if err != nil {
		log.Fatal(err)
	}
	game.Play(20, nil)
	for i, standing := range game.Standings() {
		fmt.Println(scenario.Players[i].Name, "has reached cell", standing.LastCell)
	}
	// Output:
	// Black has reached cell 31
	// Red has reached cell 35
}

func ExamplePreset() {
	scenario, err := sim.Preset("two-knights")
	if err != nil {
		log.Fatal(err)
	}
	game, err := sim.NewGame(scenario)
	if err != nil {
		log.Fatal(err)
	}
	game.Play(20, nil)
	fmt.Println(game.Standings())
	// Output: [{10 31} {10 35}]
}
