package chessboard_test

import (
	"context"
	"fmt"
	"time"

	"truce/armies/chessboard"
)

// This search ends as soon as it has a board that is known to be optimal.
func ExampleSearch() {
	empty, _ := chessboard.New(2, 8)
	ctx, stop := context.WithTimeout(context.Background(), time.Minute)
	defer stop()
	best := chessboard.Search(ctx, empty, 1, nil)
	fmt.Println(best.Title(), best.Optimal())
	// Output: 2 armies of 9 queens on 8×8 true
}
