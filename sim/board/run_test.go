package board

import (
	"context"
	"errors"
	"slices"
	"testing"

	"truce/internal/memory"
	"truce/sim"
)

// checkGoesOn plays some more moves, and compares the run with a game that was never stopped.
func checkGoesOn(t *testing.T, run *Run, s sim.Scenario) {
	t.Helper()
	goal := run.Moves() + 1000
	err := run.PlayTo(t.Context(), goal, nil)
	if err != nil {
		t.Fatal(err)
	}
	game, _ := sim.NewGame(s)
	game.Play(goal, nil)
	if !slices.Equal(run.Standings(), game.Standings()) {
		t.Errorf("the standings are %v, want %v", run.Standings(), game.Standings())
	}
}

func TestPlayToStopsWhenCanceled(t *testing.T) {
	s := preset(t, "five-mixed")
	run := newRun(t, s)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	slicesPlayed := 0
	err := run.PlayTo(ctx, 1e8, func() bool {
		slicesPlayed++
		cancel()
		return true
	})
	if !errors.Is(err, context.Canceled) || slicesPlayed != 1 {
		t.Fatalf("it returned %v after %d slices, want a cancellation after one", err, slicesPlayed)
	}
	checkGoesOn(t, run, s)
}

func TestPlayToStopsWhenItsMemoryIsFull(t *testing.T) {
	s := preset(t, "five-mixed")
	run := newRun(t, s)
	var stoppedAt int64
	err := run.PlayTo(t.Context(), 1e8, func() bool {
		stoppedAt = run.Moves()
		if stoppedAt > 100_000 {
			run.SetMemory(1 << 10)
		}
		return true
	})
	if !memory.Exceeded(err) || run.Moves() != stoppedAt {
		t.Fatalf("it returned %v at move %d, want the memory to be exceeded at %d", err, run.Moves(), stoppedAt)
	}
	run.SetMemory(0)
	checkGoesOn(t, run, s)
}
