package board

import (
	"context"
	"errors"
	"slices"

	"truce/gpu"
	"truce/sim/internal/engine"
)

// DeviceError is the error when a graphics card has failed, or cannot play a game.
type DeviceError struct{ Cause error }

func (e DeviceError) Error() string { return e.Cause.Error() }

// Unwrap returns the cause.
func (e DeviceError) Unwrap() error { return e.Cause }

// PlayTogether is Run.PlayTo for many runs, which a device plays side by side. proceed is told the
// sum of their moves so far. After a DeviceError the runs must not be used again.
func PlayTogether(ctx context.Context, device *gpu.Device, runs []*Run, move int64, proceed func(moves int64) bool) error {
	if len(runs) == 0 {
		return nil
	}
	states, listeners := make([]engine.State, len(runs)), make([]engine.Observer, len(runs))
	for i, r := range runs {
		if !r.GPUSupported() {
			return DeviceError{ErrCPUOnly}
		}
		r.game.returnToCPU()
		states[i], listeners[i] = r.game.state(), r.combinedObserver()
	}
	games, err := engine.LoadGLGames(device, states...)
	if err != nil {
		return DeviceError{err}
	}
	defer games.Close()

	observe := dispatchTo(listeners)
	var stopped error
	for stopped == nil && !games.Reached(move) {
		err := games.Advance(move, observe)
		if err != nil {
			return DeviceError{err}
		}
		var moves int64
		for i := range runs {
			moves += games.Moves(i)
		}
		if proceed != nil && !proceed(moves) {
			break
		}
		stopped = runs[0].checkLimits(ctx) // the budget is that of the whole process, so one run stands for all
	}

	states, err = games.States()
	if err != nil {
		return errors.Join(stopped, DeviceError{err})
	}
	for i, r := range runs {
		r.game.resume(states[i])
	}
	return stopped
}

// dispatchTo passes each game's pieces to its own listener. It returns nil if all of those are nil,
// since a device that need not report pieces is faster.
func dispatchTo(listeners []engine.Observer) gpu.SpiralObserver {
	if !slices.ContainsFunc(listeners, func(l engine.Observer) bool { return l != nil }) {
		return nil
	}
	return func(game, player int, first int64, words []uint64) {
		if listeners[game] != nil {
			listeners[game](player, first, words)
		}
	}
}
