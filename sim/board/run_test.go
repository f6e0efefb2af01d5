package board

import (
	"context"
	"errors"
	"image"
	"slices"
	"testing"

	"truce/internal/memory"
	"truce/internal/reference"
	"truce/sim"
	"truce/sim/grid"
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

func TestARunLeapsByItselfAndKeepsItsBoard(t *testing.T) {
	const moves = 150e6
	s := preset(t, "self-threat")
	run, plain := newRun(t, s), newRun(t, s)
	plain.SetLeaping(false)
	var got, want sim.Checksums
	run.SetObserver(got.Add)
	plain.SetObserver(want.Add)
	reference.Advance(t, run, moves/2)
	if run.game.leaper == nil || run.game.leaper.Work().Leaps == 0 {
		t.Fatal("the run has not leapt")
	}
	run = reopened(t, run, s)
	run.SetObserver(got.Add)
	reference.Advance(t, run, moves/2)
	reference.Advance(t, plain, moves)
	if run.game.leaper == nil || plain.game.leaper != nil {
		t.Error("a reopened run must leap again, and one that may not must not")
	}
	m, _ := grid.Frame(plain.Board().Region(), 128)
	if got != want || !slices.Equal(run.Standings(), plain.Standings()) || largestDifference(run.Board(), plain.Board(), s, m, image.Rect(120, 60, 128, 68)) != 0 {
		t.Errorf("it has %v, want %v, or another checksum or picture", run.Standings(), plain.Standings())
	}
	run.SetLeaping(false)
	checkGoesOn(t, run, s)
	if run.game.leaper != nil {
		t.Error("it still leaps")
	}
}

func TestAnUntidyBoardDoesNotLeap(t *testing.T) {
	run, _ := NewRun(preset(t, "three-cyclic"), Options{WithoutBoard: true})
	reference.Advance(t, run, 30e6)
	if run.game.leaper != nil || run.game.leaps.nextLook < 30e6 {
		t.Errorf("it leaps, or has not looked since move %d", run.game.leaps.nextLook)
	}
}

func TestARunLooksForLeapsAtTheSameMovesHoweverItIsSliced(t *testing.T) {
	const step, steps = 700_001, 20
	whole, _ := NewRun(preset(t, "three-cyclic"), Options{WithoutBoard: true})
	reference.Advance(t, whole, step*steps)
	sliced, _ := NewRun(preset(t, "three-cyclic"), Options{WithoutBoard: true})
	for range steps {
		reference.Advance(t, sliced, step)
	}
	if got, want := sliced.game.leaps.nextLook, whole.game.leaps.nextLook; got != want || got < step*steps {
		t.Errorf("the next look is at move %d, and in one go at %d", got, want)
	}
}

func TestARunGivesUpABlockSizeThatDoesNotLeap(t *testing.T) {
	s := preset(t, "three-knights")
	for _, before := range []int{0, 24} {
		run, _ := NewRun(s, Options{WithoutBoard: true})
		reference.Advance(t, run, 400e6)
		run.game.leaps.nextLook, run.game.leaps.blockBefore = sim.MaxMoves, before
		run.game.useBlock(19)
		reference.Advance(t, run, 3e6)
		if got := run.game.block(); got != before {
			t.Errorf("the block size is %d, want %d", got, before)
		}
		checkGoesOn(t, run, s)
	}
}
