package board_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"truce/sim"
	"truce/sim/board"
	"truce/sim/grid"
)

// playTwoKnights returns a preset, and a run of it after some moves.
func playTwoKnights(moves int64) (sim.Scenario, *board.Run) {
	scenario, err := sim.Preset("two-knights")
	if err != nil {
		log.Fatal(err)
	}
	run, err := board.NewRun(scenario, board.Options{})
	if err != nil {
		log.Fatal(err)
	}
	err = run.PlayTo(context.Background(), moves, nil)
	if err != nil {
		log.Fatal(err)
	}
	return scenario, run
}

// A board tells who stands where, and can go back to an earlier move.
func Example() {
	scenario, run := playTwoKnights(1000)
	b, p := run.Board(), grid.Point{X: 1, Y: 0}
	player, _ := b.Owner(p)
	move, _ := b.MoveOf(p)
	fmt.Println(scenario.Players[player].Name, "took (1, 0) on move", move)
	fmt.Println("after 20 moves:", b.At(20).Standings())
	// Output:
	// Red took (1, 0) on move 2
	// after 20 moves: [{10 31} {10 35}]
}

func ExampleSnapshot_Save() {
	scenario, run := playTwoKnights(1000)
	var file bytes.Buffer
	err := run.Snapshot().Save(context.Background(), &file, board.Bookmark{Scenario: scenario, Moves: run.Moves()}, nil)
	if err != nil {
		log.Fatal(err)
	}

	loaded, bookmark, err := board.Load(&file, board.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(bookmark.Scenario.Players), "players at move", loaded.Moves())
	// Output: 2 players at move 1000
}
